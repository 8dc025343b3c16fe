import { ApiError, invalid, notFound } from '@porunai/kit/http/errors';
import { toSmallWebp } from '@porunai/media/service';
import { photos, reviews } from './tables';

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
