import type { BrandInput } from '@porunai/domain/api/shop/brand';
import { colorOf } from '@porunai/domain/brand/palette';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { catchUp } from '@porunai/kit/changes/change-log';
import { logFailure } from '@porunai/kit/host';
import { withPictures } from '@porunai/media/service';
import { checkedBy } from '../content/writers';
import { withCatalogueLock } from '../entries/lock';
import { findAll } from '../entries/repository';
import { saveContent } from '../entries/save';
import type { Writer } from '../entries/write';
import { letterheadJob, updateLetterhead } from './letterhead';

const checkBrand = checkedBy('brand', ({ primaryColor }) =>
  primaryColor && !colorOf(primaryColor) ? [errorAt(['primaryColor'], 'brand.color')] : [],
);

export const writeBrand: Writer<'brand'> = (write) => {
  const typed = write.data.primaryColor;
  if (typeof typed === 'string') write.data.primaryColor = colorOf(typed) ?? (typed.trim() || null);
  return checkBrand(write);
};

/** Changes the fields that are given. The next invoice has the new look. */
export async function saveBrand({ logo, icon, ...fields }: BrandInput): Promise<void> {
  await withPictures(async (shelf) => {
    const pictures = {
      logo: logo && (await shelf.file(logo, ['logo'])),
      icon: icon && (await shelf.file(icon, ['icon'])),
    };
    await withCatalogueLock(async () =>
      saveContent('brand', (await findAll('brand'))[0]?.documentId, { ...fields, ...pictures }),
    );
  });
  await catchUp();
  // The brand is saved, and the job tries again.
  await updateLetterhead().catch((error: unknown) => logFailure(letterheadJob.name, error));
}
