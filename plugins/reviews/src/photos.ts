import { ApiError, invalid, notFound } from '@porunai/kit/http/errors';
import { toSmallWebp } from '@porunai/media/service';
import { photos, reviews, type ReviewRow } from './tables';

/** More than twice as wide as a page shows it, and still small enough to keep in the database. */
const LONGEST_SIDE = 800;

/** The media plugin's own refusals are for editors, and in English only. */
export function preparePhoto(file: File): Promise<Buffer> {
  return toSmallWebp(file, LONGEST_SIDE).catch((error: unknown) => {
    throw error instanceof ApiError ? invalid({ photo: 'review.photo' }) : error;
  });
}

export async function findShownPhoto(reviewId: string): Promise<Buffer> {
  const shown = reviews().where({ id: reviewId, is_hidden: false }).select('id');
  const photo = await photos().whereIn('review_id', shown).first();
  if (!photo) throw notFound('review.notFound');
  return photo.webp;
}

/** By their reviews' ids. They have no public address, so those who may still see one get it as a data URL. */
export async function hiddenPhotosOf(rows: ReviewRow[]): Promise<Map<string, { photo: string }>> {
  const ids = rows.flatMap(({ id, is_hidden }) => (is_hidden ? id : []));
  const found = await photos().whereIn('review_id', ids);
  return new Map(
    found.map(({ review_id, webp }) => [
      review_id,
      { photo: `data:image/webp;base64,${webp.toString('base64')}` },
    ]),
  );
}
