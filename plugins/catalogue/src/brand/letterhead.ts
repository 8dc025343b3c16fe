import { textShadeOf } from '@porunai/domain/brand/palette';
import { catchUp } from '@porunai/kit/changes/change-log';
import { addLetterhead, currentLetterhead } from '@porunai/kit/documents/letterhead';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { toLogoPng } from '@porunai/media/service';
import { withCatalogueLock } from '../entries/lock';
import { findAll } from '../entries/repository';
import type { StoredBrand } from '../entries/stored';
import { brandOf, storedBrand } from './read-model';

// The logo may have to be fetched, which the transaction that saves the brand must not wait for. So this follows it.

function sourceOf(stored: StoredBrand | undefined): string {
  const { logo, primaryColor, tagline, taglineTa } = brandOf(stored);
  return JSON.stringify([logo, primaryColor, tagline, taglineTa]);
}

/** Makes a new letterhead, if the brand no longer matches the last one. */
export async function updateLetterhead(): Promise<void> {
  const brand = storedBrand();
  const source = sourceOf(brand);
  if (!brand || source === currentLetterhead()?.source) return;

  const { primaryColor, tagline, taglineTa } = brandOf(brand);
  const logo = brand.logo && (await toLogoPng(brand.logo));
  await withCatalogueLock(async () => {
    if (sourceOf((await findAll('brand'))[0]) !== source) return;
    await addLetterhead({
      source,
      color: textShadeOf(primaryColor),
      tagline,
      tagline_ta: taglineTa,
      logo: logo ? `data:image/png;base64,${logo.png.toString('base64')}` : '',
      logo_width: logo?.width ?? 0,
      logo_height: logo?.height ?? 0,
    });
  });
  await catchUp();
}

export const letterheadJob: Job = { name: 'Making the letterhead', everySeconds: 1, run: updateLetterhead };
