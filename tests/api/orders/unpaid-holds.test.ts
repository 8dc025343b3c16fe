import { createHash, randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { expectFailure, onPostgres, statusesOf } from '../../support/suite.js';

const settings = { RATE_LIMITS: 'on', TRUST_PROXY: '127.0.0.1' };

onPostgres(
  'unpaid holds, with the limits on',
  { settings, mayLog: /Unpaid orders from one/ },
  (shop, database) => {
    let admin, sku;
    beforeAll(async () => {
      admin = await shop.admin();
      await ok(
        admin.put('/api/settings', { upiAddress: 'shop@bank', cashOnDelivery: true, maxQuantity: 30 }),
      );
      ({ sku } = await shop.stock('seedai', 5000));
    });

    /** Signed in by rows, since 500 phone codes take long and have tests of their own. */
    async function shoppers(count) {
      const people = Array.from({ length: count }, () => ({ id: randomUUID(), token: randomUUID() }));
      const at = (time) => (database === 'sqlite' ? time : `'${new Date(time).toISOString()}'`);
      const [now, later] = [at(Date.now()), at(Date.now() + 86_400_000)];
      const hashOf = (token) => createHash('sha256').update(token).digest('hex');
      await shop.sql(`insert into accounts (id, name, phone, provider, created_at)
      values ${people.map(({ id }) => `('${id}', '', '+91${newPhone()}', 'phone', ${now})`)}`);
      await shop.sql(`insert into account_sessions (token_hash, account_id, method, created_at, expires_at)
      values ${people.map(({ id, token }) => `('${hashOf(token)}', '${id}', 'phone', ${now}, ${later})`)}`);
      return people.map(({ token }) => shop.as(token));
    }
    const hold = (shopper, quantity, address, paymentMethod = 'upi') =>
      shopper.order([{ sku, quantity }], { paymentMethod }, { 'X-Forwarded-For': address });
    const accepted = async (requests) => (await statusesOf(requests)).filter((one) => one === 201).length;
    const alerts = async () => (await ok(admin.get('/api/admin/to-do'))).alerts.map(({ code }) => code);

    test('a festival rush of 500 small unpaid orders through one IPv4 address gets in', async () => {
      const crowd = await shoppers(500);
      let placed = 0;
      while (crowd.length > 0)
        placed += await accepted(crowd.splice(0, 25).map((one, at) => hold(one, 1 + (at % 5), '192.0.2.1')));
      expect(placed).toBe(500);
      expect(await alerts()).not.toContain('UNPAID_HOLDS');
    }, 120_000);

    test('a few accounts behind one address cannot hold much, however fast they come, and the owner is told', async () => {
      const [late, honest, ...hoarders] = await shoppers(10);
      const methods = ['upi', 'cod'];
      const answers = await Promise.all(
        hoarders.map((one, at) => hold(one, 30, '198.51.100.1', methods[at % 2])),
      );
      expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, ...Array(6).fill(409)]);
      expectFailure(
        await hold(late, 30, '198.51.100.1'),
        409,
        'UNPAID_LIMIT',
        expect.stringContaining('connection'),
      );
      expect(await alerts()).toContain('UNPAID_HOLDS');
      expect(JSON.stringify(await shop.sql('select * from order_network_holds'))).not.toContain('198.51');

      await ok(
        admin.post(`/api/stock/${sku}`, { change: 1 - (await shop.stockOf('seedai')), reason: 'Counted' }),
      );
      await ok(hold(honest, 1, '198.51.100.1'));
      await shop.stock('seedai', 5000);

      const { _id } = answers.find(({ status }) => status === 201).body.order;
      await ok(admin.patch(`/api/orders/${_id}/status`, { status: 'cancelled' }));
      await ok(hold(late, 30, '198.51.100.1'));
      await shop.process.runJobs('Pruning the networks');
      const kept = await shop.sql('select distinct order_id from order_network_holds');
      expect([kept.length, kept.some(({ order_id }) => order_id === _id)]).toEqual([2, false]);
    });

    test('small orders one after another count, and so does an order whose reference is given', async () => {
      const people = await shoppers(3);
      let [packs, reference] = [0, 700_000_000_000];
      for (const one of people)
        for (let count = 0; count < 6; count++) {
          const { status, body } = await hold(one, 5, '203.0.113.1');
          if (status !== 201) break;
          packs += 5;
          await ok(one.post(`/api/orders/${body.order._id}/reference`, { reference: ++reference }));
        }
      expect(packs).toBe(60 + 3 * 5);
    });

    test('the /64s of one home line count together, and so do the addresses of one provider', async () => {
      const inLine = (await shoppers(6)).map((one, at) => hold(one, 12, `2001:db8:1:10${at}::1`));
      expect(await accepted(inLine)).toBe(3);
      await ok(hold((await shoppers(1))[0], 12, '2001:db8:1:200::1'));
      expect(await accepted((await shoppers(10)).map((one, at) => hold(one, 30, `198.18.0.${at + 1}`)))).toBe(
        7,
      );
    });

    test('someone who has paid before passes their network’s limit, unless they cancelled that order', async () => {
      const [regular, trickster, first] = await shoppers(3);
      const address = '2001:db8:2:100::1';
      await ok(hold(first, 30, address));
      const byCard = { paymentMethod: 'card', paymentDetails: { cardLast4: '4242' } };
      await ok(regular.order([{ sku, quantity: 1 }], byCard));
      const { order } = await ok(trickster.order([{ sku, quantity: 1 }], byCard));
      await ok(trickster.post(`/api/orders/${order._id}/cancel`));
      expectFailure(await hold(trickster, 30, address), 409, 'UNPAID_LIMIT');
      await ok(hold(regular, 30, address));
      expectFailure(await hold(regular, 1, address), 409, 'UNPAID_LIMIT');
    });

    test('deleting an account and signing up again does not clear what it holds', async () => {
      const shopper = await shop.shopper();
      await ok(hold(shopper, 30, '198.19.0.1', 'cod'));
      await ok(shopper.delete('/api/account'));
      await shop.process.setClock(Date.now() + 60_000);
      expectFailure(
        await hold(await shop.shopper(shopper.phone), 1, '198.19.1.1', 'cod'),
        409,
        'UNPAID_LIMIT',
      );
    });

    test('guests cannot hold more by making up phones', async () => {
      await ok(admin.put('/api/settings', { guestCheckout: true }));
      const guest = () => ({ shippingAddress: { ...ADDRESS, phone: newPhone() } });
      const holds = Array.from({ length: 16 }, () =>
        shop.order([{ sku, quantity: 5 }], guest(), { 'X-Forwarded-For': '203.0.114.1' }),
      );
      expect(await accepted(holds)).toBe(12);
    });

    test('after twenty wrong coupon codes a right one waits too, but not for others, and right ones are never counted', async () => {
      await ok(admin.post('/api/coupons', { code: 'REAL', amount: 5 }));
      const ask = (couponCode, who = shop, address = '203.0.115.1') =>
        who.post('/api/quote', { items: [{ sku, quantity: 1 }], couponCode }, { 'X-Forwarded-For': address });
      const many = (code) => statusesOf(Array.from({ length: 25 }, (_, at) => ask(code ?? `GUESS${at}`)));
      expect(await many('REAL')).toEqual(Array(25).fill(200));
      expect(await many()).toEqual([...Array(20).fill(409), ...Array(5).fill(429)]);
      expectFailure(await ask('REAL'), 429, 'RATE_LIMITED');
      const [shopper] = await shoppers(1);
      expect(
        await statusesOf([ask(undefined), ask('REAL', shopper), ask('REAL', shop, '203.0.115.2')]),
      ).toEqual([200, 200, 200]);
      for (let at = 0; at < 20; at++)
        await shopper.order([{ sku, quantity: 1 }], { couponCode: `GUESS${at}` });
      expectFailure(await ask('REAL', shopper), 429, 'RATE_LIMITED');
    });
  },
);
