import type { Brand } from '@porunai/domain/api/shop/brand';
import { paletteOf } from '@porunai/domain/brand/palette';
import { mutate } from 'swr';
import { keyOf } from '../../api/use-call';

/** What the panel sends to the shop in its frame. */
export interface LookPreview {
  brand: Brand;
  shop: Record<'shopName' | 'instagramUrl' | 'facebookUrl' | 'youtubeUrl', string>;
}

/** The frame says this once it listens. */
export const PREVIEW_READY = 'preview-ready';

/** Gives the open page another brand. It lasts until the page is loaded again. */
export function applyLook(brand: Brand): void {
  const root = document.documentElement;
  root.dataset.theme = brand.theme;
  for (const [name, shade] of Object.entries(paletteOf(brand.primaryColor)))
    root.style.setProperty(name, shade);
  void mutate(keyOf('GET /api/brand', {}), brand, { revalidate: false });
}
