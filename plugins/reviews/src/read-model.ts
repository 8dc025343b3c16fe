import type { ProductReviews } from '@porunai/domain/api/customers/reviews';
import { groupBy } from '@porunai/domain/group-by';
import { REVIEWS_PER_PAGE } from '@porunai/domain/reviews/rules';
import { markStale, noteRead } from '@porunai/kit/changes/cache-invalidation';
import { EVERYTHING, follow } from '@porunai/kit/changes/change-log';
import { db } from '@porunai/kit/db/database';
import { reviews, type ReviewRow } from './tables';
import { serveReview } from './views';

// Each product's figures and newest reviews are in memory, so its page needs no database.

/** The most products that one query names. */
const MANY = 500;
const NONE: ProductReviews = { reviews: [], total: 0, average: 0, hidden: 0 };

const byProduct = new Map<string, ProductReviews>();

type Sums = Pick<ReviewRow, 'product_id' | 'is_hidden'> & Record<'count' | 'stars', number | string>;

function sourceOf(productId: string): string {
  return `reviews ${productId}`;
}

function reviewsOf(productIds: string[] | undefined): ReturnType<typeof reviews> {
  return productIds ? reviews().whereIn('product_id', productIds) : reviews();
}

function readNewest(productIds: string[] | undefined): Promise<ReviewRow[]> {
  const ranked = reviewsOf(productIds)
    .where({ is_hidden: false })
    .select('serial', db().raw('row_number() over (partition by product_id order by serial desc) as place'));
  const newest = db().from(ranked.as('ranked')).where('place', '<=', REVIEWS_PER_PAGE).select('serial');
  return reviews().whereIn('serial', newest).orderBy('serial', 'desc');
}

async function reload(keys: Set<string>): Promise<void> {
  const ids = keys.has(EVERYTHING) || keys.size > MANY ? undefined : [...keys];
  const sums: Sums[] = await reviewsOf(ids)
    .groupBy('product_id', 'is_hidden')
    .select('product_id', 'is_hidden', db().raw('count(*) as count, sum(rating) as stars'));
  const newest = groupBy(await readNewest(ids), (row) => row.product_id);

  if (!ids) byProduct.clear();
  for (const [id, parts] of groupBy(sums, (row) => row.product_id)) {
    const shown = parts.find((part) => !part.is_hidden);
    const total = Number(shown?.count ?? 0);
    byProduct.set(id, {
      reviews: (newest.get(id) ?? []).map(serveReview),
      total,
      average: shown ? Math.round((Number(shown.stars) * 10) / total) / 10 : 0,
      hidden: Number(parts.find((part) => part.is_hidden)?.count ?? 0),
    });
  }
  markStale(ids?.map(sourceOf) ?? 'all');
}

export function followReviews(): Promise<void> {
  return follow('reviews', reload);
}

/** Newest first. Only what lies beyond the first page is read from the database. */
export async function pageOfReviews(productId: string, page: number, limit: number): Promise<ProductReviews> {
  noteRead(sourceOf(productId));
  const known = byProduct.get(productId) ?? NONE;
  const from = (page - 1) * limit;
  if (from >= known.total || Math.min(from + limit, known.total) <= known.reviews.length)
    return { ...known, reviews: known.reviews.slice(from, from + limit) };
  const rows = await reviews()
    .where({ product_id: productId, is_hidden: false })
    .orderBy('serial', 'desc')
    .limit(limit)
    .offset(from);
  return { ...known, reviews: rows.map(serveReview) };
}
