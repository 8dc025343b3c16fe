import { buyerKeyOf, lockAccount } from '@porunai/accounts/service';
import { showProduct } from '@porunai/catalogue/service';
import type { CheckedInput } from '@porunai/domain/api/contract';
import type { Review } from '@porunai/domain/api/customers/reviews';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { shortName } from '@porunai/domain/identity/names';
import { recordChange } from '@porunai/kit/changes/change-log';
import { now } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import { newId } from '@porunai/kit/db/ids';
import { ApiError, notFound } from '@porunai/kit/http/errors';
import type { Caller } from '@porunai/kit/http/routes';
import { findOwnReceivedGoods, type ReceivedGoods } from '@porunai/orders/service';
import { preparePhoto } from './photos';
import { photos, reviews } from './tables';
import { serveReview } from './views';

/** The order's buyer, and never a gift's recipient. */
export function publicNameOf({ buyerName }: ReceivedGoods, caller: Caller): string {
  return shortName(caller.name || buyerName);
}

export async function addReview(
  { orderId, productId, rating, comment = '', photo }: CheckedInput<'POST /api/reviews'>,
  caller: Caller,
): Promise<Review> {
  const goods = await findOwnReceivedGoods(orderId, caller);
  const onSale = showProduct({ productId });
  if (!onSale) throw notFound('product.notFound');
  const product = goods.products.find((each) => each.productId === onSale.productId);
  if (!product) throw new ApiError(409, 'NOT_DELIVERED', formatMessage('review.notDelivered'));

  const webp = photo && (await preparePhoto(photo));
  const row = {
    ...{ id: newId(), product_id: product.productId, product_name: product.name },
    ...{ order_id: goods.orderId, order_number: goods.orderNumber },
    account_id: caller.link ? goods.accountId : caller.id,
    buyer_key: goods.buyerKey,
    phone_key: !goods.accountId && goods.buyerPhone ? buyerKeyOf({ phone: goods.buyerPhone }) : null,
    email_key: !goods.accountId && goods.buyerEmail ? buyerKeyOf({ email: goods.buyerEmail }) : null,
    name: publicNameOf(goods, caller),
    ...{
      rating,
      comment,
      has_photo: Boolean(webp),
      reply: null,
      replied_by: null,
      is_hidden: false,
      created_at: now(),
    },
  };
  return inTransaction(async () => {
    // An account that is being erased meanwhile must not leave its name behind.
    if (row.account_id) await lockAccount(row.account_id);
    const added = await reviews().insert(row).onConflict().ignore().returning('id');
    if (added.length === 0) throw new ApiError(409, 'ALREADY_REVIEWED', formatMessage('review.exists'));
    if (webp) await photos().insert({ review_id: row.id, webp });
    await recordChange('reviews', [row.product_id]);
    return serveReview(row);
  });
}
