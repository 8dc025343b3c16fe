import type { Answer, CheckedInput } from '@porunai/domain/api/contract';
import type { ManagedReview, Moderation } from '@porunai/domain/api/customers/reviews';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { recordChange } from '@porunai/kit/changes/change-log';
import { now } from '@porunai/kit/clock';
import { countOf, forUpdate, inTransaction } from '@porunai/kit/db/database';
import { anyContains } from '@porunai/kit/db/text-search';
import { ApiError, notFound } from '@porunai/kit/http/errors';
import { staffNameOf } from '@porunai/kit/http/permissions';
import type { Caller } from '@porunai/kit/http/routes';
import { moderations, reviews, type ReviewRow } from './tables';
import { serveManagedReviews } from './views';

// What the admin may do with a review. Nothing here changes its stars or its words, or deletes it.

const FILTERS = { unanswered: { is_hidden: false, reply: null }, hidden: { is_hidden: true } };

export async function listReviews({
  search,
  only,
  page,
  limit,
}: CheckedInput<'GET /api/admin/reviews'>): Promise<Answer<'GET /api/admin/reviews'>> {
  function matching(): ReturnType<typeof reviews> {
    const query = reviews().where(only ? FILTERS[only] : {});
    return search
      ? query.where(anyContains(['product_name', 'name', 'comment', 'order_number'], search))
      : query;
  }
  const rows = await matching()
    .orderBy('serial', 'desc')
    .limit(limit)
    .offset((page - 1) * limit);
  return { reviews: await serveManagedReviews(rows), total: await countOf(matching()) };
}

function changeReview(
  id: string,
  change: (locked: ReviewRow) => Promise<Partial<ReviewRow>>,
): Promise<ManagedReview> {
  return inTransaction(async () => {
    const review = await forUpdate(reviews().where({ id })).first();
    if (!review) throw notFound('review.notFound');
    const changed = await change(review);
    await reviews().where({ id }).update(changed);
    await recordChange('reviews', [review.product_id]);
    return (await serveManagedReviews([{ ...review, ...changed }]))[0] as ManagedReview;
  });
}

export function replyTo(id: string, reply: string, caller: Caller): Promise<ManagedReview> {
  return changeReview(id, async (review) => {
    if (!reply) return { reply: null, replied_by: null };
    return { reply, replied_by: reply === review.reply ? review.replied_by : staffNameOf(caller) };
  });
}

/** Doing it twice records it once. */
export function moderate(
  id: string,
  decision: Omit<Moderation, 'byName' | 'createdAt'>,
  caller: Caller,
): Promise<ManagedReview> {
  const is_hidden = decision.action === 'hidden';
  return changeReview(id, async (review) => {
    if (Boolean(review.is_hidden) === is_hidden) return { is_hidden };
    if (is_hidden && !review.comment && !review.has_photo)
      throw new ApiError(409, 'NOTHING_TO_HIDE', formatMessage('review.onlyStars'));
    const actor = { actor_id: caller.id, actor_name: staffNameOf(caller) };
    await moderations().insert({ ...decision, ...actor, review_id: id, created_at: now() });
    return { is_hidden };
  });
}
