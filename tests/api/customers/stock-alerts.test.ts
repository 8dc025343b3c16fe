import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { expectFailure, onPostgres, statusesOf } from '../../support/suite.js';

onPostgres('being told when a pack is back', (shop) => {
  const setTime = (indiaClock) => shop.process.setClock(`2031-${indiaClock}+05:30`);
  const soldOut = async (slug) => (await shop.stock(slug, 0)).sku;
  const ask = (sku, email, query = '') => shop.post(`/api/stock-alerts${query}`, { sku, email });
  const waitingFor = async (sku) =>
    (await ok((await shop.admin()).get('/api/admin/stock-alerts'))).packs.find((pack) => pack.sku === sku)
      ?.waiting;
  async function toldTo(recipient) {
    await shop.process.runJobs('Sending stock alerts');
    return (await shop.inbox(recipient)).filter(({ link }) => link?.includes('?pack='));
  }
  beforeAll(() => setTime('03-03T10:00'));

  test('each shopper gets one message, in their language, and none after withdrawing', async () => {
    const [sku, shopper] = [await soldOut('seedai'), await shop.shopper()];
    for (let times = 0; times < 2; times++) await ok(ask(sku, 'Meena@example.com', '?lang=ta'));
    expect(await statusesOf([1, 2].map(() => shopper.post('/api/account/stock-alerts', { sku })))).toEqual([
      201, 201,
    ]);
    const { _id } = await ok(ask(sku, 'kavin@example.com'));
    expect(await waitingFor(sku)).toBe(3);
    expect((await shop.get(`/api/stock-alerts/${_id}`)).text).not.toContain('kavin');
    await ok(shop.delete(`/api/stock-alerts/${_id}`));
    expectFailure(await shop.get(`/api/stock-alerts/${_id}`), 404, 'NOT_FOUND');
    expect(await toldTo('meena@example.com')).toEqual([]);

    for (const quantity of [3, 0, 5]) {
      await shop.stock('seedai', quantity);
      expect(await toldTo('meena@example.com')).toMatchObject([
        {
          subject: expect.stringMatching(/^சீடை.*கிடைக்கிறது$/),
          link: `${shop.url}/ta/fooditem/seedai?pack=${sku}`,
        },
      ]);
    }
    expect(await toldTo(shopper.phone)).toMatchObject([
      { channel: 'sms', subject: expect.stringMatching(/^Seedai.* is back at Porunai$/) },
    ]);
    expect([await toldTo('kavin@example.com'), await waitingFor(sku)]).toEqual([[], undefined]);
  });

  test('nobody is told while the pack cannot be bought, and no SMS goes at night', async () => {
    const [sku, admin, shopper] = [await soldOut('thattai'), await shop.admin(), await shop.shopper()];
    await ok(ask(sku, 'selvi@example.com'));
    await ok(shopper.post('/api/account/stock-alerts', { sku }));
    await shop.stock('thattai', 99, 1);
    expect(await toldTo('selvi@example.com'), 'another pack').toEqual([]);
    await ok(admin.put('/api/settings', { ordersPaused: true }));
    await shop.stock('thattai', 9);
    expect(await toldTo('selvi@example.com'), 'paused').toEqual([]);
    await ok(admin.put('/api/products/thattai', { onSale: false }));
    await ok(admin.put('/api/settings', { ordersPaused: false }));
    expect(await toldTo('selvi@example.com'), 'off sale').toEqual([]);

    await setTime('03-03T23:00');
    await ok(admin.put('/api/products/thattai', { onSale: true }));
    expect([(await toldTo('selvi@example.com')).length, await toldTo(shopper.phone)]).toEqual([1, []]);
    await setTime('03-04T09:00');
    expect(await toldTo(shopper.phone)).toHaveLength(1);
  });

  test('a pack that is in stock or unknown, or a bad address, is refused', async () => {
    expectFailure(await ask((await shop.pack('kai-murukku')).sku, 'a@example.com'), 409, 'IN_STOCK');
    expectFailure(await ask('NO-SUCH', 'a@example.com'), 404, 'NOT_FOUND');
    expectFailure(
      await ask(await soldOut('kai-murukku'), '9000000001'),
      400,
      'INVALID',
      'Valid email required',
    );
  });

  test('strangers can ask only five times a month for one mailbox, and cannot shut its owner out', async () => {
    const [sku, other, owner] = [
      await soldOut('athirasam'),
      await soldOut('achu-murukku'),
      await shop.member(),
    ];
    const spelt = (at) => owner.email.replace('@', `+${at}@`);
    expect(await statusesOf([1, 2, 3, 4, 5, 6, 7].map((at) => ask(sku, spelt(at))))).toEqual([
      ...[201, 201, 201, 201, 201],
      ...[409, 409],
    ]);
    await shop.stock('athirasam', 5);
    await shop.process.runJobs('Sending stock alerts');
    const stranger = await shop.shopper();
    const typed = { sku: other, email: owner.email };
    expectFailure(await stranger.post('/api/account/stock-alerts', typed), 409, 'TOO_MANY_ALERTS');
    await ok(owner.post('/api/account/stock-alerts', typed));

    await setTime('04-05T10:00');
    await shop.process.runJobs('Pruning stock alerts');
    await ok(ask(other, spelt(8)));
    await setTime('06-10T10:00');
    await shop.process.runJobs('Pruning stock alerts');
    expect(await waitingFor(other), 'a request ends after 90 days').toBe(1);
  });

  test.each([
    ['member', 20],
    ['shopper', 5],
  ])('an account can wait for only so many packs, and fewer by SMS: %s, %i', async (kind, most) => {
    const [sku, shopper] = [await soldOut('muscoth-halwa'), await shop[kind]()];
    const { _id } = await ok(shopper.post('/api/account/stock-alerts', { sku }));
    const others = Array.from({ length: most - 1 }, (_, at) => `('${kind} ${at}')`);
    await shop.sql(`insert into stock_alerts (id, sku, channel, recipient, language, account_id, created_at)
      select column1, column1, channel, recipient, language, account_id, created_at
      from (values ${others.join()}) as others, stock_alerts where id = '${_id}'`);
    await ok(shopper.post('/api/account/stock-alerts', { sku }));
    const another = { sku: await soldOut('marthandam-honey') };
    expectFailure(await shopper.post('/api/account/stock-alerts', another), 409, 'TOO_MANY_ALERTS');
  });

  test('requests are in a shopper’s download, and go when they are erased', async () => {
    const [sku, member, shopper] = [
      await soldOut('kadambur-poli'),
      await shop.member(),
      await shop.shopper(),
    ];
    const asGuest = await ok(ask(sku, member.email));
    const elsewhere = await ok(shopper.post('/api/account/stock-alerts', { sku, email: 'son@example.com' }));
    await ok(ask(sku, 'stays@example.com'));
    for (const [account, alert] of [
      [member, asGuest],
      [shopper, elsewhere],
    ]) {
      expect((await ok(account.get('/api/account/data'))).stockAlerts).toEqual([alert]);
      await ok(account.delete('/api/account'));
    }
    expect(await waitingFor(sku)).toBe(1);
  });
});
