import { buyerKeyOf } from '@porunai/accounts/service';
import { recordChange } from '@porunai/kit/changes/change-log';
import { manualOrderIdsOf } from '@porunai/orders/service';
import { hiddenPhotosOf } from './photos';
import { closeRequest } from './requests';
import { photos, requests, reviews } from './tables';
import { serveOwnReview } from './views';

const ERASED = {
  name: '',
  has_photo: false,
  order_number: null,
  account_id: null,
  buyer_key: null,
  phone_key: null,
  email_key: null,
};

function partsOf(contact: string): { email: string } | { phone: string } {
  return contact.includes('@') ? { email: contact } : { phone: contact };
}

/** Not those of a guest who typed one of their contacts, since that order is not theirs to see either. */
export async function reviewsBy(accountId: string, contacts: string[]): Promise<unknown> {
  const keys = contacts.map((contact) => buyerKeyOf(partsOf(contact)));
  const rows = await reviews()
    .where({ account_id: accountId })
    .orWhereIn('buyer_key', keys)
    .orderBy('serial');
  const hidden = await hiddenPhotosOf(rows);
  return rows.map((row) => ({
    ...serveOwnReview(row),
    ...hidden.get(row.id),
    productName: row.product_name,
  }));
}

/** The stars and words stay, so that erasing a customer is no way to be rid of a bad review. A photo may show its buyer, and goes. */
async function anonymise(written: ReturnType<typeof reviews>): Promise<void> {
  const rows = await written.select('id', 'product_id');
  const ids = rows.map(({ id }) => id);
  await reviews().whereIn('id', ids).update(ERASED);
  await photos().whereIn('review_id', ids).delete();
  await recordChange('reviews', [...new Set(rows.map((row) => row.product_id))]);
}

export function eraseAccount(accountId: string): Promise<void> {
  return anonymise(reviews().where({ account_id: accountId }));
}

/** An account's review goes only with that account, since two addresses of one mailbox have the same key. */
export async function eraseContact(contact: string): Promise<void> {
  const key = buyerKeyOf(partsOf(contact));
  // An order's buyer may have been corrected since its review was written.
  const orderIds = await manualOrderIdsOf(partsOf(contact));
  await anonymise(
    reviews()
      .where({ account_id: null })
      .where((any) =>
        any
          .where({ buyer_key: key })
          .orWhere({ phone_key: key })
          .orWhere({ email_key: key })
          .orWhereIn('order_id', orderIds),
      ),
  );
  // Their orders stay as tax records, but the shop asks nothing more of them.
  for (const orderId of orderIds) await closeRequest(orderId);
  await requests().where({ buyer_key: key }).update({ buyer_key: null });
}
