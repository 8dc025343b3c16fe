import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import type { LoadedOrder } from '../lifecycle/load';
import { orders, recipients, shipments } from '../tables';

// Recipients never dealt with the shop, and of their details only the state and the district are needed for its books.

const ERASED = {
  ...{ recipient_name: '', recipient_phone: '', recipient_email: null, street: '', postal_code: '' },
  ...{ gift_note: '', search_text: '', is_to_erase: false },
};

/** An open order's parcels must still arrive, so its recipients wait until it is delivered or cancelled. */
export async function eraseFinishedRecipients(): Promise<void> {
  const finished = orders().whereRaw('orders.id = order_recipients.order_id').whereNotNull('finished_at');
  await recipients().where({ is_to_erase: true }).whereExists(finished).update(ERASED);
}

/** Everyone on the lists of these orders. */
export async function eraseRecipientsOf(chosen: ReturnType<typeof orders>): Promise<void> {
  await recipients().whereIn('order_id', chosen.select('id')).update({ is_to_erase: true });
  await eraseFinishedRecipients();
}

function sentTo(contacts: string[]): ReturnType<typeof recipients> {
  return recipients().where((own) =>
    own.whereIn('recipient_phone', contacts).orWhereIn('recipient_email', contacts),
  );
}

/** This person wherever they are listed, and the lists that the shop entered for them. */
export async function eraseRecipientContact(contact: string): Promise<void> {
  await sentTo([contact]).update({ is_to_erase: true });
  await eraseRecipientsOf(orders().where({ account_id: null, buyer_phone: contact }));
}

/** What other people's orders hold about this person. A gift that has yet to arrive stays a surprise. */
export async function readAsRecipient(contacts: string[]): Promise<unknown> {
  const delivered = shipments()
    .whereRaw('order_id = order_recipients.order_id and recipient = order_recipients.position')
    .where({ status: 'delivered' });
  const rows = await sentTo(contacts).whereExists(delivered).orderBy(['order_id', 'position']);
  const received = rows.map((row) => ({
    ...{ name: row.recipient_name, phone: row.recipient_phone, email: row.recipient_email ?? '' },
    ...{ street: row.street, district: row.district, state: row.state, postalCode: row.postal_code },
    giftNote: row.gift_note,
  }));
  return received.length > 0 ? received : undefined;
}

/** A finished order can be reopened or sent again, but nothing leaves for an address that is gone. */
export function assertAddressesKnown(before: LoadedOrder, after: LoadedOrder): void {
  const unaddressed = after.state.parcels.find(
    ({ hasLeft, recipient }, at) =>
      recipient && hasLeft && !before.state.parcels[at]?.hasLeft && !after.recipients[recipient - 1]?.street,
  );
  if (unaddressed)
    throw new ApiError(409, 'NO_ADDRESS', formatMessage('recipient.erased', { parcel: unaddressed.id }));
}
