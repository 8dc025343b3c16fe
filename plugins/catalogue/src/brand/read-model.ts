import type { Brand } from '@porunai/domain/api/shop/brand';
import { isWideLogo } from '@porunai/domain/brand/logo';
import { THEME_COLORS } from '@porunai/domain/brand/themes';
import { pictureOf } from '@porunai/media/service';
import { followType } from '../entries/in-memory';
import type { SizedImage, StoredBrand } from '../entries/stored';

let stored: StoredBrand | undefined;

export function storedBrand(): StoredBrand | undefined {
  return stored;
}

function sizeOf({ width, height }: SizedImage): { width: number; height: number } {
  return { width: width ?? 1, height: height ?? 1 };
}

export function brandOf(brand: StoredBrand | undefined): Brand {
  const { logo, icon, primaryColor } = brand ?? {};
  const theme = brand?.theme ?? 'classic';
  const logoPicture = logo ? { ...pictureOf(logo), ...sizeOf(logo) } : null;
  return {
    logo: logoPicture?.src ?? null,
    icon: icon ? pictureOf(icon).src : null,
    logoPicture,
    tagline: brand?.tagline ?? '',
    taglineTa: brand?.taglineTa ?? '',
    description: brand?.description ?? '',
    descriptionTa: brand?.descriptionTa ?? '',
    theme,
    primaryColor: primaryColor || THEME_COLORS[theme],
    hasOwnColor: Boolean(primaryColor),
  };
}

export function currentBrand(): Brand {
  return brandOf(stored);
}

/** For the browser's tab. A logo that is about square serves too. */
export function iconImage(): SizedImage | undefined {
  const { icon, logo } = stored ?? {};
  return icon ?? (logo && !isWideLogo(sizeOf(logo)) ? logo : undefined);
}

export function followBrand(): Promise<void> {
  return followType('brand', (entries) => ([stored] = entries));
}
