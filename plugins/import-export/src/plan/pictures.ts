import type { Picture } from '../pictures/picture';
import { recordFieldChange } from './fields';
import type { PlanContext, ProductPlan } from './plan';

/**
 * The pictures that a file names take the place of a product's own, if all of them could be had. Otherwise they are
 * added, and so are those found by the product's name. A file that names nothing new leaves the pictures alone,
 * but for the shop's own export, where they can be removed and reordered.
 */
export function planPictures(plan: ProductPlan, { format }: PlanContext): void {
  const { before, pictures } = plan.target;
  if (!pictures) return;
  const usable = new Map<number | Picture, Picture>();
  for (const { place, picture } of pictures.found) {
    if (picture.failure)
      plan.warnings.push({ row: place.row, column: place.column, message: picture.failure });
    else usable.set(picture.fileId ?? picture, picture);
  }
  plan.warnings.push(...pictures.warnings);
  plan.repeated.push(...pictures.unfetched);

  const had = (before?.images ?? []).map(({ id }) => id);
  const fresh = [...usable.values()].filter(({ fileId }) => !had.includes(fileId ?? 0));
  const isWhole = pictures.isWhole && pictures.found.every(({ picture }) => !picture.failure);
  if (fresh.length === 0 && !(isWhole && format === 'porunai')) return;
  const after: Picture[] = isWhole ? [...usable.values()] : [...had.map((fileId) => ({ fileId })), ...fresh];
  if (after.length === had.length && after.every(({ fileId }, index) => fileId === had[index])) return;
  plan.pictures = after;
  recordFieldChange(
    plan,
    'pictures',
    had.length,
    fresh.length > 0 ? `${after.length} (${fresh.length} new)` : `${after.length} (rearranged)`,
  );
}
