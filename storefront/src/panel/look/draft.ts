import type { Brand } from '@porunai/domain/api/shop/brand';
import { colorOf } from '@porunai/domain/brand/palette';
import { THEME_COLORS, type Theme } from '@porunai/domain/brand/themes';
import type { Language } from '@porunai/domain/i18n/locale';
import { contentIn } from '@porunai/domain/i18n/tamil/content-fields';
import type { Settings } from '@porunai/domain/settings/settings';
import type { LookPreview } from '../../features/look/apply-look';

export type SettingName = 'shopName' | 'shopNameTa' | 'instagramUrl' | 'facebookUrl' | 'youtubeUrl';
export type WordName = 'tagline' | 'taglineTa' | 'description' | 'descriptionTa' | 'primaryColor';

export interface ChosenPicture {
  file: File;
  /** A `data:` address. */
  src: string;
  width: number;
  height: number;
}

/** Only what was changed, so that saving can't undo what was changed elsewhere. A picture that is null is to be removed. */
export interface Draft {
  settings: Partial<Record<SettingName, string>>;
  brand: Partial<Record<WordName, string> & { theme: Theme }>;
  pictures: Partial<Record<'logo' | 'icon', ChosenPicture | null>>;
}

export const NO_CHANGES: Draft = { settings: {}, brand: {}, pictures: {} };

/** A file that this browser can't show gets no size. The shop may still take it, or says why not. */
export async function readPicture(file: File): Promise<ChosenPicture> {
  const src = await new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ''));
    reader.readAsDataURL(file);
  });
  const image = Object.assign(new Image(), { src });
  await image.decode().catch(() => undefined);
  return { file, src, width: image.naturalWidth, height: image.naturalHeight };
}

export function typedColor(saved: Brand, { brand }: Draft): string {
  return brand.primaryColor ?? (saved.hasOwnColor ? saved.primaryColor : '');
}

/** The brand as it would be after saving. */
export function draftBrand(saved: Brand, draft: Draft): Brand {
  const { logo, icon } = draft.pictures;
  const theme = draft.brand.theme ?? saved.theme;
  return {
    ...saved,
    ...draft.brand,
    primaryColor: colorOf(typedColor(saved, draft)) ?? THEME_COLORS[theme],
    ...(icon !== undefined && { icon: icon?.src ?? null }),
    ...(logo !== undefined && {
      logo: logo?.src ?? null,
      logoPicture: logo && {
        src: logo.src,
        srcSet: '',
        thumbnail: '',
        alt: '',
        width: logo.width,
        height: logo.height,
      },
    }),
  };
}

export function previewOf(saved: Brand, settings: Settings, draft: Draft, language: Language): LookPreview {
  const { shopName, instagramUrl, facebookUrl, youtubeUrl } = contentIn(language, {
    ...settings,
    ...draft.settings,
  });
  return {
    brand: contentIn(language, draftBrand(saved, draft)),
    shop: { shopName, instagramUrl, facebookUrl, youtubeUrl },
  };
}
