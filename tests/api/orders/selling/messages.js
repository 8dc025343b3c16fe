import { describe, expect, test } from 'vitest';
import { newPhone, ok } from '../../../support/shop/client.js';
import { KERALA } from './fixture.js';

const WORDS = {
  en: {
    bankDays: '5 to 7 days',
    refund: 'refund',
    cash: 'in cash',
    thanks: 'Thank you',
    parcel: /parcel|shipped|delivery/,
    collect: 'collect',
    toYou: 'reach you',
  },
  ta: {
    bankDays: '5 முதல் 7',
    refund: 'திருப்பித்',
    cash: 'ரொக்கமாக',
    thanks: 'நன்றி',
    parcel: /பார்சல்|அனுப்ப/,
    collect: 'வாங்கிக்கொள்',
    toYou: 'உங்களிடம்',
  },
};

export function messages({ shop, gateway, linesOf, entered }) {
  describe.each(['en', 'ta'])('in %s', (language) => {
    const words = WORDS[language];
    const placed = (more) => entered({ buyer: { name: 'Gomathi', phone: newPhone(), language }, ...more });
    const latest = async (it) => (await it.news())[0];

    test('only a refund through the gateway speaks of the bank’s days', async () => {
      const [cash, online] = [await placed({ paymentMethod: 'cash' }), await placed()];
      const { refund } = await ok(cash.takeBack([], 30));
      await ok(cash.act('POST', `/refunds/${refund._id}/paid`));
      expect(await latest(cash)).toContain('₹30');
      expect(await latest(cash)).not.toContain(words.bankDays);

      const { payment } = await ok(online.holder.post(`${online.path}/pay`, { paymentMethod: 'upi' }));
      await ok(gateway.razorpay.webhook(shop, gateway.razorpay.pay(payment.providerOrderId)));
      await ok(online.takeBack([], 30));
      await expect.poll(() => latest(online), { timeout: 30_000 }).toContain(words.bankDays);
    });

    test('an unpaid order is promised no refund, and a part-paid one only its advance', async () => {
      const [unpaid, part] = [await placed(), await placed({ advance: { amount: 55, method: 'cash' } })];
      expect(await latest(unpaid)).not.toContain(words.thanks);
      expect(await latest(part)).toMatch(/₹55.*₹145/s);
      for (const it of [unpaid, part]) await ok(it.set('cancelled'));
      expect(await latest(unpaid)).not.toContain(words.refund);
      expect(await latest(part)).toContain(words.refund);
      expect((await latest(part)).match(/₹\d+/g)).toEqual(['₹55']);
    });

    test('cash on delivery asks for what is left after an advance and a pack that ran out', async () => {
      const it = await placed({ paymentMethod: 'cod', advance: { amount: 50, method: 'bank' } });
      await ok(it.takeBack(linesOf(['A', 1])));
      await ok(it.set('shipped'));
      expect(await latest(it)).toContain(`₹60 ${words.cash}`);
      expect((await it.news()).join()).not.toContain(words.refund);
    });

    test('an order to collect hears of no parcel, and a gift’s buyer of none that is coming to them', async () => {
      const collected = await placed({ shippingAddress: undefined, paymentMethod: 'cod' });
      for (const status of ['shipped', 'delivered']) await ok(collected.set(status));
      expect((await collected.news()).join()).not.toMatch(words.parcel);
      expect(await latest(collected)).toContain(words.collect);

      const gift = await placed({ shippingAddress: KERALA, gift: {}, paymentMethod: 'cash' });
      await ok(gift.set('shipped'));
      await ok(gift.report('lost').then(() => gift.decide('replace')));
      expect(await latest(gift)).toContain(KERALA.name);
      expect((await gift.news()).join()).not.toContain(words.toYou);
    });
  });
}
