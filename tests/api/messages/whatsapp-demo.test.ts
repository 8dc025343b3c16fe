import { expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { placeOrder } from '../../support/steps/orders.js';
import { onDefaultDatabase } from '../../support/suite.js';
import { PAID } from './steps.js';

onDefaultDatabase('WhatsApp in a demo', (shop) => {
  test('its messages go to the inbox, and the consent can be downloaded and is erased with the account', async () => {
    const { shopper, order } = await placeOrder(shop, { ...PAID, whatsappNews: true });
    expect((await shop.inbox(shopper.phone)).filter(({ code }) => !code)).toMatchObject([
      { channel: 'whatsapp', link: `${shop.url}/order-confirmation/${order._id}` },
    ]);
    expect((await ok(shopper.get('/api/account/data'))).whatsappConsents).toEqual([
      {
        orderNumber: order.orderNumber,
        phone: `+91${shopper.phone}`,
        source: 'checkout',
        agreedAt: expect.any(String),
        stoppedAt: null,
      },
    ]);
    await ok(shopper.delete('/api/account'));
    expect(await shop.sql('select * from messages_whatsapp_consents')).toEqual([]);
    expect(await shop.inbox(shopper.phone)).toEqual([]);
  });
});
