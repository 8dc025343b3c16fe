import { isDeepStrictEqual } from 'node:util';
import { TAMIL_NADU } from '@porunai/domain/delivery/zones';
import { recordChange } from '@porunai/kit/changes/change-log';
import { readInParts } from '@porunai/kit/db/database';
import { orders, type OrderRow } from '../../tables';

// What a report takes from an order, and not from its invoices. Unlike those, it can be corrected.

const COLUMNS = [
  ...(['id', 'channel', 'buyer_phone', 'account_id'] as const),
  ...(['is_collected', 'recipient_count', 'state', 'district'] as const),
];
type Order = Pick<OrderRow, (typeof COLUMNS)[number]>;

/** The phone and the account may be empty. */
export type SaleFacts = Record<'place' | 'channel' | 'phone' | 'account', string>;

/** Only Tamil Nadu's districts are chosen from a list, so elsewhere a place is a state. */
function placeOf({ is_collected, recipient_count, state, district }: Order): string {
  if (is_collected) return 'collected';
  if (recipient_count > 0) return 'Many recipients';
  return state === TAMIL_NADU ? district : state;
}

function factsOf(order: Order): SaleFacts {
  const { channel, buyer_phone: phone, account_id } = order;
  return { place: placeOf(order), channel, phone, account: account_id ?? '' };
}

export async function readSaleFacts(orderIds: string[]): Promise<Map<string, SaleFacts>> {
  const rows = await readInParts(orderIds, (some) => orders().whereIn('id', some).select(COLUMNS));
  return new Map(rows.map((row) => [row.id, factsOf(row)]));
}

/** Call in the transaction that changes the order, so that every process corrects its books. */
export async function noteCorrectedSale(before: Order, after: Order): Promise<void> {
  if (!isDeepStrictEqual(factsOf(before), factsOf(after))) await recordChange('sales', [after.id]);
}
