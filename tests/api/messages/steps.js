import { ok } from '../../support/shop/client.js';

export const PAID = { quantity: 1, paymentDetails: { upiId: 'test@bank' } };
export const UNPAID = { quantity: 1, paymentMethod: 'cod' };

export const listed = async (shop, phone) =>
  (await ok((await shop.admin()).get('/api/admin/undelivered?limit=100'))).messages.filter(
    ({ to }) => !phone || to === `+91${phone}`,
  );
export const alerts = async (shop) => (await ok((await shop.admin()).get('/api/admin/to-do'))).alerts;

export async function stockUp(shop) {
  await shop.stock('seedai', 500);
  await ok((await shop.admin()).put('/api/settings', { cashOnDelivery: true }));
}
