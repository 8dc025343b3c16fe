import { currentBrand, iconImage } from '@porunai/catalogue/service';
import { textColorOn } from '@porunai/domain/brand/palette';
import { settings } from '@porunai/kit/config/settings';
import { xmlText } from '@porunai/kit/documents/xml';
import { toIconPng } from '@porunai/media/service';
import { replyOf, type Reply } from '../http/reply';

const KOLAM =
  'm26 14 24 24a8.5 8.5 0 1 1-12 12L14 26a8.5 8.5 0 1 1 12-12ZM38 14 14 38a8.5 8.5 0 1 0 12 12l24-24a8.5 8.5 0 1 0-12-12Z';

/** The classic theme's knot or the first letter of the shop's name, on the main colour. */
function drawnIcon(): string {
  const { theme, primaryColor } = currentBrand();
  const ink = textColorOn(primaryColor);
  const [first] = new Intl.Segmenter().segment(settings().shopName.toUpperCase());
  const sign =
    theme === 'classic'
      ? `<path d="${KOLAM}" fill="none" stroke="${ink}" stroke-width="3"/>`
      : `<text x="32" y="46" fill="${ink}" font-family="sans-serif" font-size="40" font-weight="700" text-anchor="middle">${xmlText(first?.segment ?? '')}</text>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="14" fill="${primaryColor}"/>${sign}</svg>`;
}

/** The picture in a browser's tab. */
export async function icon(): Promise<Reply> {
  const image = iconImage();
  return image ? replyOf(200, 'png', await toIconPng(image)) : replyOf(200, 'svg', drawnIcon());
}
