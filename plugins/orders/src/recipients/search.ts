import type { Knex } from 'knex';
import { groupBy } from '@porunai/domain/group-by';
import { parcelIdOf } from '@porunai/domain/orders/state';
import { searchTextHas, searchTextOf } from '@porunai/kit/db/text-search';
import type { LoadedOrder } from '../lifecycle/load';
import { orders, recipients, shipments, type OrderRow, type RecipientRow } from '../tables';

// An order's own search text has no room for hundreds of people, so each recipient has one.

export function recipientSearchText(
  row: Pick<RecipientRow, `recipient_${'name' | 'phone' | 'email'}`>,
  ofParcels: (string | null)[],
): string {
  return searchTextOf([row.recipient_phone, row.recipient_name, row.recipient_email, ...ofParcels]);
}

export function searchableRecipients({
  order,
  recipients: rows,
  shipments: parcels,
}: Pick<LoadedOrder, 'order' | 'recipients' | 'shipments'>): RecipientRow[] {
  const sent = groupBy(parcels, ({ recipient }) => String(recipient));
  return rows.map((row) => {
    const ofParcels = sent
      .get(String(row.position))
      ?.flatMap((one) => [parcelIdOf(order.number, one.position), one.tracking_number]);
    return { ...row, search_text: recipientSearchText(row, ofParcels ?? []) };
  });
}

/** For a tracking number that is stored outside `changeOrder`. */
export async function updateSearchText(order: OrderRow, position: number): Promise<void> {
  const own = { order_id: order.id, position };
  const [row] = searchableRecipients({
    order,
    recipients: await recipients().where(own),
    shipments: await shipments().where({ order_id: order.id, recipient: position }).orderBy('position'),
  });
  await recipients().where(own).update({ search_text: row?.search_text });
}

/** A query for the serials of orders that have such a recipient. */
export function serialsWithRecipient(search: string): Knex.QueryBuilder {
  return orders()
    .select('serial')
    .whereIn('id', recipients().select('order_id').where(searchTextHas(search)));
}
