import { groupBy } from '@porunai/domain/group-by';
import { formatMessage, type MessageKey } from '@porunai/domain/i18n/messages';
import { compareNames } from '@porunai/domain/identity/names';
import { parseTime } from '@porunai/domain/time/india-time';
import { excerpt } from '../issues';
import { amountIn, emailIn, MAX_NAME, phoneIn, shortened, type Warn } from './cells';
import type { Row } from './columns';
import type { FileCustomer, FileOrder, Notes } from './customer-file';

const MAX_ITEMS = 200;
/** As Excel saves a time again. */
const LOCAL_TIME = /^(\d\d?)[/.-](\d\d?)[/.-](\d{4})(?: (\d\d?):(\d\d)(?::\d\d)?)?$/;

function timeIn(cell: string, isMonthFirst: boolean): Date | null {
  const [, first = '', second = '', year, hour = '0', minute = '00'] = LOCAL_TIME.exec(cell) ?? [];
  if (!year) return parseTime(cell.replace(/ ?([+-]\d\d):?(\d\d)$/, '$1:$2').replace(/ UTC$/, 'Z'), 'start');
  const [month, day] = (isMonthFirst ? [first, second] : [second, first]).map((part) =>
    part.padStart(2, '0'),
  );
  return parseTime(`${year}-${month}-${day} ${hour.padStart(2, '0')}:${minute}`, 'start');
}

/** An order has a row for each item, and all else only on its first. */
function orderIn(head: Row, rows: Row[], isMonthFirst: boolean): FileOrder | MessageKey {
  if (rows.some((row) => row.isBroken)) return 'customerFile.brokenRow';
  if (!/^(INR)?$/i.test(head.text('currency'))) return 'pastOrder.currency';
  const total = amountIn(head, 'total');
  const refunded = head.text('refunded') ? amountIn(head, 'refunded') : 0;
  if (total === undefined || refunded === undefined) return 'pastOrder.total';
  const time = timeIn(head.text('createdAt'), isMonthFirst);
  if (!time || time.getFullYear() < 1990) return 'pastOrder.time';
  const isCancelled = Boolean(head.text('cancelledAt'));
  const status = [head.text('payment'), isCancelled ? 'cancelled' : head.text('fulfilment')];
  return {
    number: shortened(head.text('number'), MAX_NAME),
    createdAt: time.toISOString(),
    status: shortened(status.filter(Boolean).join(', ').replaceAll('_', ' '), MAX_NAME),
    stands: !isCancelled && !/^(voided|expired)$/i.test(head.text('payment')),
    total,
    refunded: Math.min(total, refunded),
    items: rows
      .filter((row) => row.text('item'))
      .slice(0, MAX_ITEMS)
      .map((row) => ({
        name: shortened(row.text('item'), 2 * MAX_NAME),
        quantity: /^\d{1,6}$/.test(row.text('quantity')) ? Number(row.text('quantity')) : 1,
      })),
  };
}

/** The parcel's phone says nothing of the buyer of a gift. */
function buyerIn(row: Row, warn: Warn): FileCustomer {
  const name = row.text('name') || row.text('shippingName');
  const isOwnParcel = compareNames(name, row.text('shippingName')) === 'same';
  const [email, own] = [emailIn(row, warn), phoneIn(row, 'phone', warn)];
  const phone =
    own ??
    phoneIn(row, 'addressPhone', warn) ??
    (isOwnParcel ? phoneIn(row, 'shippingPhone', warn) : undefined);
  return {
    ...{ row: row.number, name: shortened(name, MAX_NAME), email, phone },
    isDeliveryPhone: !own && Boolean(email),
    town: shortened(row.text('town'), MAX_NAME) || undefined,
  };
}

/** The buyers of Shopify's orders, each with their orders. Shopify knows a buyer by e-mail, or else by phone. */
export function buyersIn(rows: Row[], { problems, warnings }: Notes): FileCustomer[] {
  const isMonthFirst = rows.some((row) => Number(LOCAL_TIME.exec(row.text('createdAt'))?.[2]) > 12);
  const buyers = new Map<string, FileCustomer & { orders: FileOrder[] }>();
  for (const [number, own] of groupBy(rows, (row) => row.text('number'))) {
    const head = own.find((row) => row.text('total')) ?? (own[0] as Row);
    const values = { number: excerpt(number), cell: excerpt(head.text('currency')) };
    const refuse = (key: MessageKey, row = head.number): void =>
      void problems.push({ row, message: formatMessage(key, values) });
    if (!number) {
      for (const row of own) refuse('pastOrder.number', row.number);
      continue;
    }
    const order = orderIn(head, own, isMonthFirst);
    const buyer = buyerIn(head, (message) => warnings.push({ row: head.number, message }));
    const contact = buyer.email ?? buyer.phone;
    if (typeof order === 'string') refuse(order);
    else if (!contact) refuse('pastOrder.noContact');
    else if (buyers.has(contact)) buyers.get(contact)?.orders.push(order);
    else buyers.set(contact, { ...buyer, orders: [order] });
  }
  return [...buyers.values()];
}
