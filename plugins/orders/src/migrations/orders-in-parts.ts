import { paise, time } from '@porunai/kit/db/migrations';
import type { Knex } from 'knex';

// An order that was paid, sent and restocked whole becomes lines, parcels and credits that say the same.
// Its sales and its balance follow from its payments and invoices, so this reads their tables too.

async function runAll(knex: Knex, statements: string[]): Promise<void> {
  for (const sql of statements) await knex.raw(sql);
}

async function addTables(knex: Knex): Promise<void> {
  const count = (table: Knex.TableBuilder, name: string): unknown =>
    table.integer(name).notNullable().defaultTo(0);
  await runAll(knex, [
    ...['orders_for_summaries', 'orders_for_paging', 'orders_to_do_index'].map(
      (name) => `drop index ${name}`,
    ),
    // The check that adds up to the total goes with the column, which now holds the goods after any discount.
    'alter table orders rename column subtotal to goods_total',
    // SQLite can't alter a column's check, so the column is made anew.
    'alter table orders rename column payment_status to old_payment_status',
    `alter table orders add column payment_status text not null default 'awaiting' constraint orders_payment_statuses check
      (payment_status in ('awaiting', 'part_paid', 'paid', 'expired', 'refund_due', 'part_refunded', 'refunded'))`,
  ]);
  await knex.schema
    .alterTable('orders', (table) => {
      for (const name of ['discount_total', 'credited', 'advance', 'sales', 'balance_due', 'link_version'])
        count(table, name);
      for (const flag of ['is_invoiced', 'is_closed', 'to_pack', 'to_confirm', 'to_refund', 'to_settle'])
        table.boolean(flag).notNullable().defaultTo(false);
      table.double('discount_percent');
      for (const fact of ['discount_reason', 'due_date']) table.text(fact);
    })
    .alterTable('order_lines', (table) => {
      for (const name of ['position', 'removed', 'withdrawn', 'restocked', 'replaced']) count(table, name);
      for (const name of ['discount', 'net_total', 'credited', 'refunded', 'sales']) count(table, name);
      table.boolean('has_own_price').notNullable().defaultTo(false);
      table.text('zones');
    })
    .alterTable('order_shipments', (table) => {
      for (const name of ['position', 'cash_to_collect']) count(table, name);
      table.text('status').notNullable().defaultTo('packed');
      for (const fact of ['outcome', 'decision']) table.text(fact);
    })
    .createTable('order_shipment_lines', (table) => {
      table.text('order_id').notNullable().references('orders.id');
      for (const name of ['shipment', 'line', 'quantity', 'refunded', 'restocked'])
        table.integer(name).notNullable();
      table.check('quantity > 0 and refunded between 0 and quantity and restocked between 0 and quantity');
      table.primary(['order_id', 'shipment', 'line']);
    })
    .createTable('order_adjustments', (table) => {
      table.increments('serial');
      table.text('id').notNullable().unique();
      table.text('order_id').notNullable().references('orders.id').index();
      for (const fact of ['kind', 'reason']) table.text(fact).notNullable();
      paise(table, 'amount');
      table.text('refund_id');
      time(table, 'created_at').notNullable();
    })
    .createTable('order_adjustment_lines', (table) => {
      table.increments('id');
      table.text('adjustment_id').notNullable().references('order_adjustments.id').index();
      for (const name of ['line', 'quantity']) table.integer(name).notNullable();
      paise(table, 'amount');
    })
    .createTable('order_requests', (table) => {
      table.text('order_id').notNullable().references('orders.id');
      for (const fact of ['key', 'hash']) table.text(fact).notNullable();
      table.primary(['order_id', 'key']);
    });
}

const numbered = (table: string): string => `update ${table} set position = numbered.position
  from (select id, row_number() over (partition by order_id order by id) as position from ${table}) numbered
  where numbered.id = ${table}.id`;

const HAS_LEFT =
  'exists (select 1 from order_shipments where order_id = orders.id and shipped_at is not null)';

/** A pack counted as refunded once its whole price had gone back. If that was before it left, it wasn't sent. */
const LINES = [
  numbered('order_lines'),
  'update order_lines set net_total = price * quantity',
  `update order_lines set credited = named.amount, refunded = coalesce(named.amount / nullif(price, 0), 0),
      withdrawn = coalesce(named.before_leaving / nullif(price, 0), 0)
    from (
      select line_id, sum(part.amount) as amount, sum(case when exists (
          select 1 from order_shipments where order_id = line.order_id and shipped_at < refund.created_at
        ) then 0 else part.amount end) as before_leaving
      from order_refund_lines part
      join order_lines line on line.id = line_id join payment_refunds refund on refund.id = refund_id
      group by line_id
    ) named where named.line_id = order_lines.id`,
  // An order that was shipped has a parcel, even if all of it had been refunded.
  `update order_lines set withdrawn = 0
    where order_id in (select order_id from order_lines group by order_id having sum(quantity - withdrawn) = 0)
    and order_id in (select order_id from order_shipments where shipped_at is not null)`,
  `update orders set label_is_stale = true where status in ('pending', 'processing') and id in (
      select order_id from order_lines line join order_refund_lines on line_id = line.id
      join payment_refunds refund on refund.id = refund_id
      where line.refunded > 0 and refund.created_at > (select printed_at from orders printed where printed.id = order_id))`,
];

const IS_LATEST = 'position = reshipments + 1';

/** Each time that an order was sent again, it got another row. The history says what had become of the one before. */
const PARCELS = [
  numbered('order_shipments'),
  `update order_shipments set
      status = case when orders.status in ('shipped', 'delivered') then orders.status
        when orders.status = 'cancelled' and shipped_at is not null then 'shipped' else 'packed' end,
      shipped_at = coalesce(shipped_at, case when parcel_outcome is not null or (orders.status = 'cancelled' and reshipments > 0)
        then orders.created_at end),
      outcome = parcel_outcome, decision = closed_as,
      cash_to_collect = case when payment_method = 'cod' then total else 0 end
    from orders where orders.id = order_id and ${IS_LATEST}`,
  `update order_shipments set status = 'shipped', decision = decided.note, outcome = (
        select note from order_history where order_id = decided.order_id and event = 'parcel' and id < decided.id
        order by id desc limit 1)
    from (
      select id, order_id, note, row_number() over (partition by order_id order by id) as position
      from order_history where event = 'parcel' and note in ('reship', 'replace')
    ) decided where decided.order_id = order_shipments.order_id and decided.position = order_shipments.position`,
  `insert into order_shipment_lines (order_id, shipment, line, quantity, refunded, restocked)
    select line.order_id, shipment.position, line.position, quantity - withdrawn,
      case when exists (
        select 1 from order_shipments later
        where later.order_id = line.order_id and later.position > shipment.position and later.shipped_at is not null
      ) then 0 else refunded - withdrawn end,
      case when decision = 'restock' then quantity - withdrawn else 0 end
    from order_lines line join order_shipments shipment on shipment.order_id = line.order_id
    where shipped_at is not null and quantity > withdrawn`,
];

/** Stock stays as the ledger has it: all of an order's packs were taken, put back or replaced together. */
const STOCK = [
  `update order_lines set replaced = orders.replacements * quantity,
      restocked = case when orders.closed_as = 'restock' then quantity
        when orders.status = 'cancelled' and not ${HAS_LEFT} then withdrawn else 0 end
    from orders where orders.id = order_id and (orders.status = 'cancelled' or orders.replacements > 0)`,
  `update orders set is_closed = true, status = 'cancelled' where closed_as is not null or (
      id in (select order_id from order_lines group by order_id having sum(quantity - refunded) = 0)
      and not exists (select 1 from order_shipments where order_id = orders.id and status <> 'packed' and decision is null))`,
];

/** Any refund of the first payment undid part of the sale. An unpaid parcel that was settled undid all of it. */
const CREDITS = [
  `insert into order_adjustments (id, order_id, kind, reason, amount, created_at)
    select id, id, 'unpaid', 'Not delivered, and not paid for', total, created_at from orders
    where closed_as is not null and (
      not exists (select 1 from payments where reference = orders.id and status = 'paid')
      or exists (select 1 from invoice_documents where reference = orders.id and kind = 'credit_note' and refund_id is null))`,
  `insert into order_adjustments (id, order_id, kind, reason, amount, refund_id, created_at)
    select refund.id, reference, 'refund', reason, refund.amount, refund.id, refund.created_at
    from payment_refunds refund join payments on payments.id = payment_id
    where payments.serial = (select min(serial) from payments earliest where earliest.reference = payments.reference)
      and reference not in (select order_id from order_adjustments)
    order by refund.serial`,
  `insert into order_adjustment_lines (adjustment_id, line, quantity, amount)
    select refund_id, position, coalesce(amount / nullif(price, 0), 0), amount
    from order_refund_lines join order_lines on id = line_id where refund_id in (select id from order_adjustments)`,
  `insert into order_requests (order_id, key, hash)
    select distinct reference, idempotency_key, '' from payment_refunds join payments on payments.id = payment_id
    where idempotency_key is not null`,
  `update orders set credited = credits.amount
    from (select order_id, sum(amount) as amount from order_adjustments group by order_id) credits
    where order_id = orders.id`,
];

const STANDS = "status <> 'cancelled'";
const UNPAID = 'total - credited - kept';

const FIGURES = [
  `update orders set is_invoiced = true where invoicing is not null or ${HAS_LEFT}
    or id in (select reference from invoice_documents)`,
  `update orders set
      payment_status = case when ${STANDS} or paid = 0 then old_payment_status
        when refunding > 0 or (kept > 0 and not keeps_rest) then 'refund_due'
        when kept = 0 then 'refunded' when kept >= total then 'paid' else 'part_refunded' end,
      sales = case when ${STANDS} then case when is_invoiced or payment_method = 'cod' or kept > 0 then total - credited else 0 end
        else case when keeps_rest then kept else 0 end + case when is_invoiced then ${UNPAID} else 0 end end,
      balance_due = case when ${STANDS} then ${UNPAID} else 0 end,
      to_pack = status in ('pending', 'processing')
        and (old_payment_status = 'paid' or (old_payment_status = 'awaiting' and payment_method = 'cod')),
      to_confirm = claims > 0,
      to_refund = refunding > 0 or (not ${STANDS} and not keeps_rest and kept > 0),
      to_settle = closed_as is null and (parcel_outcome is not null or (not ${STANDS} and ${HAS_LEFT} and ${UNPAID} > 0))
    from (
      select reference, sum(received) as paid, sum(received - given_back) as kept, sum(refunding) as refunding, sum(claims) as claims
      from (
        select reference, case when status = 'paid' then amount else 0 end as received,
          case when status = 'awaiting' and provider_payment_id is not null then 1 else 0 end as claims,
          (select coalesce(sum(amount), 0) from payment_refunds where payment_id = payments.id) as given_back,
          (select coalesce(sum(amount), 0) from payment_refunds where payment_id = payments.id and status <> 'paid') as refunding
        from payments
      ) each_payment group by reference
    ) money where reference = orders.id`,
  `update order_lines set sales = cast(net_total - order_lines.credited as bigint) * orders.sales / (total - named.amount)
    from orders join (select order_id, sum(credited) as amount from order_lines group by order_id) named on named.order_id = orders.id
    where orders.id = order_lines.order_id and ${STANDS} and total > named.amount`,
];

async function finish(knex: Knex): Promise<void> {
  const gone = ['old_payment_status', 'to_do', 'parcel_outcome', 'closed_as', 'reshipments', 'replacements'];
  const toDos = ['to_pack', 'to_confirm', 'to_refund', 'to_settle'];
  // Each holds all that its queries read, so that counting or paging through every order never touches the wide rows.
  const filtered = ['status', 'payment_status', 'created_at', 'printed_at', 'label_is_stale', ...toDos];
  await runAll(knex, [
    'drop table order_refund_lines',
    ...gone.map((column) => `alter table orders drop column ${column}`),
    ...toDos.map((flag) => `create index orders_${flag} on orders (serial) where ${flag}`),
    'create index orders_unpaid on orders (due_date) where balance_due > 0',
  ]);
  await knex.schema
    .alterTable('orders', (table) => {
      table.index([...filtered, 'sales', 'serial', 'search_text'], 'orders_for_summaries');
      table.index(['serial', ...filtered], 'orders_for_paging');
    })
    .alterTable('order_lines', (table) => {
      table.dropUnique(['order_id', 'sku']);
      table.unique(['order_id', 'position']);
    })
    .alterTable('order_shipments', (table) => void table.unique(['order_id', 'position']));
}

export async function ordersInParts(knex: Knex): Promise<void> {
  await addTables(knex);
  await runAll(knex, [...LINES, ...PARCELS, ...STOCK, ...CREDITS, ...FIGURES]);
  await finish(knex);
}
