import { buyerKeyOfAccount } from '@porunai/accounts/service';
import { chunksOf } from '@porunai/domain/chunks';
import { isDaytime } from '@porunai/domain/time/india-time';
import { daysAgo, now } from '@porunai/kit/clock';
import { advisoryLock, inTransaction } from '@porunai/kit/db/database';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { unconfirmedRestore } from '@porunai/kit/restores';
import {
  deliveredOrderIds,
  findReceivedGoods,
  sendReviewRequest,
  type ReceivedGoods,
} from '@porunai/orders/service';
import { reviewableProducts } from './eligibility';
import { requests } from './tables';

/** The buyer has had time to try the goods. */
const FIRST_DAY = 1;
/** An older delivery is left alone, so an upgrade or a long stop sends no flood. */
const LAST_DAY = 7;
/** Someone who orders every week is not asked every week. */
const QUIET_DAYS = 30;
/** A stop waits for a turn to end. */
const MOST_IN_A_TURN = 200;

/** Gives false if the order had been dealt with before. */
export async function closeRequest(orderId: string): Promise<boolean> {
  const row = { order_id: orderId, buyer_key: null, created_at: now() };
  return (await requests().insert(row).onConflict().ignore().returning('order_id')).length > 0;
}

async function isWorthAsking(goods: ReceivedGoods): Promise<boolean> {
  const { accountId, buyerKey } = goods;
  if (!buyerKey || (accountId && !(await buyerKeyOfAccount(accountId)))) return false;
  if (await requests().where({ buyer_key: buyerKey }).first()) return false;
  return (await reviewableProducts(goods)).some(({ isReviewed }) => !isReviewed);
}

function requestReview(orderId: string): Promise<void> {
  return inTransaction(async () => {
    // Two processes might otherwise each take one of a buyer's two orders.
    await advisoryLock('asking for reviews');
    const goods = await findReceivedGoods(orderId);
    if (!(await closeRequest(orderId)) || !(await isWorthAsking(goods))) return;
    await requests().where({ order_id: orderId }).update({ buyer_key: goods.buyerKey });
    await sendReviewRequest(orderId);
  });
}

async function requestReviews(): Promise<void> {
  await requests()
    .whereNotNull('buyer_key')
    .where('created_at', '<', daysAgo(QUIET_DAYS))
    .update({ buyer_key: null });
  // The real shop may have asked them since the backup.
  if (!isDaytime(now()) || unconfirmedRestore()) return;
  const delivered = await deliveredOrderIds(daysAgo(LAST_DAY), daysAgo(FIRST_DAY));
  const closed = new Set<string>();
  for (const some of chunksOf(delivered, MOST_IN_A_TURN)) {
    for (const id of await requests().whereIn('order_id', some).pluck('order_id')) closed.add(id);
  }
  for (const id of delivered.filter((each) => !closed.has(each)).slice(0, MOST_IN_A_TURN))
    await requestReview(id);
}

export const requestingReviews: Job = { name: 'Asking for reviews', everySeconds: 300, run: requestReviews };
