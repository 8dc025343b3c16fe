import { expect, test } from 'vitest';
import { newPhone, ok } from '../../../support/shop/client.js';

export function callback({ shop, gateway, placed }) {
  async function leadsTo(form, query = '') {
    const type = { 'Content-Type': 'application/x-www-form-urlencoded' };
    const answer = await shop.post(
      `/api/payments/razorpay/callback${query}`,
      String(new URLSearchParams(form)),
      type,
    );
    expect(answer.status).toBe(303);
    return answer.headers.get('Location');
  }
  const formOf = (payment) => ({ razorpay_order_id: payment.order_id, ...gateway.razorpay.signed(payment) });

  test('Razorpay’s form pays the order and leads to its page, and a failure or a forgery only leads there', async () => {
    const { order, payment, pay, read } = await placed();
    const page = `/order-confirmation/${order._id}`;
    const metadata = JSON.stringify({ payment_id: 'pay_1', order_id: payment.providerOrderId });
    expect(await leadsTo({ 'error[code]': 'BAD_REQUEST_ERROR', 'error[metadata]': metadata })).toBe(
      `${page}?payment=failed`,
    );
    expect(await leadsTo({}, `?orderId=${order._id}&lang=ta`)).toBe(`/ta${page}?payment=failed`);
    const form = formOf(pay());
    expect(await leadsTo({ ...form, razorpay_signature: 'forged' })).toBe(`${page}?payment=failed`);
    expect((await read()).paymentStatus).toBe('awaiting');
    expect(await leadsTo({ razorpay_order_id: 'https://evil.example' })).toBe('/orders');

    for (let times = 0; times < 2; times++) expect(await leadsTo(form)).toBe(`${page}?payment=made`);
    expect(await read()).toMatchObject({ paymentStatus: 'paid', paidAmount: 200 });
  });

  test('it leads to a private link only someone who had that link', async () => {
    const admin = await shop.admin();
    const items = [{ sku: (await shop.pack('thattai')).sku, quantity: 1 }];
    const { order, link } = await ok(
      admin.post('/api/admin/orders', {
        items,
        buyer: { name: 'Gomathi', phone: newPhone() },
        channel: 'phone',
      }),
    );
    const { pathname } = new URL(link);
    const { payment } = await ok(
      shop.as(link.split('/').at(-1)).post(`/api/orders/${order._id}/pay`, { paymentMethod: 'upi' }),
    );
    const query = `?orderId=${order._id}&key=${payment.callbackKey}`;
    expect(await leadsTo({}, `?orderId=${order._id}`)).toMatch(/^\/order-confirmation\//);
    expect(await leadsTo({}, query)).toBe(`${pathname}?payment=failed`);
    const form = formOf(gateway.razorpay.pay(payment.providerOrderId));
    expect(await leadsTo(form)).toBe(`${pathname}?payment=made`);

    await ok(admin.put(`/api/orders/${order._id}/buyer`, { phone: newPhone() }));
    expect(await leadsTo(form, query)).toMatch(/^\/order-confirmation\//);
  });
}
