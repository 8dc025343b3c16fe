import type { ManagedReview, OwnReview, Review } from '@porunai/domain/api/customers/reviews';
import { groupBy } from '@porunai/domain/group-by';
import { isoTime } from '@porunai/kit/db/database';
import { hiddenPhotosOf } from './photos';
import { moderations, type ReviewRow } from './tables';

export function serveReview(row: Omit<ReviewRow, 'serial'>): Review {
  const { id, name, rating, comment, reply } = row;
  return {
    ...{ _id: id, productId: row.product_id, name, rating, comment, reply },
    photo: row.has_photo && !row.is_hidden ? `/api/reviews/${id}/photo` : null,
    createdAt: isoTime(row.created_at),
  };
}

export function serveOwnReview(row: ReviewRow): OwnReview {
  return { ...serveReview(row), isHidden: Boolean(row.is_hidden) };
}

export async function serveManagedReviews(rows: ReviewRow[]): Promise<ManagedReview[]> {
  const ids = rows.map(({ id }) => id);
  const histories = groupBy(
    await moderations().whereIn('review_id', ids).orderBy('id'),
    (row) => row.review_id,
  );
  const hidden = await hiddenPhotosOf(rows);
  return rows.map((row) => ({
    ...serveOwnReview(row),
    ...hidden.get(row.id),
    productName: row.product_name,
    orderNumber: row.order_number,
    repliedBy: row.replied_by ?? undefined,
    history: (histories.get(row.id) ?? []).map(({ action, reason, note, actor_name, created_at }) => ({
      ...{ action, reason, note },
      byName: actor_name ?? undefined,
      createdAt: isoTime(created_at),
    })),
  }));
}
