import knex from 'knex';
import { expect, test } from 'vitest';
import { limitsAndLinks } from '../../../plugins/orders/src/migrations/limits-and-links';

test('an upgrade dates each finished order by its history, and remembers which had a reference refused', async () => {
  const db = knex({ client: 'better-sqlite3', connection: { filename: ':memory:' }, useNullAsDefault: true });
  await db.raw('create table orders (id text primary key, status, to_confirm, created_at)');
  await db.raw(
    'create table order_history (id integer primary key, order_id, event, status, note, created_at)',
  );
  const stories = {
    paidLater: ['pending', 'shipped', 'delivered', 'delivered'],
    reopened: ['pending', 'cancelled', 'pending', 'cancelled'],
    open: ['pending', 'delivered', 'shipped'],
    refused: ['pending'],
  };
  for (const [id, statuses] of Object.entries(stories)) {
    await db('orders').insert({ id, status: statuses.at(-1), to_confirm: false, created_at: 1 });
    const event = id === 'refused' ? 'reference_refused' : 'status';
    await db('order_history').insert(
      statuses.map((status, at) => ({ order_id: id, event, status, created_at: at + 1 })),
    );
  }
  await limitsAndLinks(db);
  const rows = await db('orders');
  await db.destroy();
  expect(
    Object.fromEntries(rows.map((row) => [row.id, [row.finished_at, row.has_refused_reference]])),
  ).toEqual({
    paidLater: [3, 0],
    reopened: [4, 0],
    open: [null, 0],
    refused: [null, 1],
  });
});
