import { shipments, type OrderRow } from '../tables';

type Buyer = Pick<OrderRow, 'id' | 'account_id' | 'buyer_phone'>;

/** One for each parcel. A gift is refused by someone else, so it says nothing of its buyer. */
async function refusedBy(phones: string[], accountIds: string[]): Promise<Buyer[]> {
  // The outcome is written out so that its partial index is used.
  return shipments()
    .join('orders', 'orders.id', 'order_id')
    .whereRaw(`outcome = 'refused'`)
    .whereNull('gift_note')
    .where((own) => own.whereIn('buyer_phone', phones).orWhereIn('account_id', accountIds))
    .select('orders.id', 'account_id', 'buyer_phone');
}

function isSameBuyer(one: Buyer, other: Buyer): boolean {
  return (['account_id', 'buyer_phone'] as const).some((fact) => one[fact] && one[fact] === other[fact]);
}

/** By an order's id, how many parcels of other orders its buyer has refused. */
export async function refusalsBefore(rows: Buyer[]): Promise<Map<string, number>> {
  if (rows.length === 0) return new Map();
  const refused = await refusedBy(
    rows.flatMap((row) => row.buyer_phone || []),
    rows.flatMap((row) => row.account_id ?? []),
  );
  return new Map(
    rows.map((row) => [row.id, refused.filter((one) => one.id !== row.id && isSameBuyer(one, row)).length]),
  );
}

export async function refusalsOfPhone(phone: string): Promise<number> {
  return (await refusedBy([phone], [])).length;
}
