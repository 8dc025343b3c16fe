import type { Brand } from '@porunai/domain/api/shop/brand';
import { paletteOf } from '@porunai/domain/brand/palette';

/** The brand's part of a page's head. Only the server makes it, so it costs the shopper no script. */
export function brandTags({ primaryColor, theme, icon, logo }: Brand): string {
  const shades = Object.entries(paletteOf(primaryColor)).map(([name, shade]) => `${name}:${shade}`);
  // Browsers keep an icon for long, so a new one needs a new address.
  const version = [theme, primaryColor, icon ?? logo].join().replace(/\W/g, '');
  return [
    `<style>:root{${shades.join(';')}}</style>`,
    `<meta name="theme-color" content="${primaryColor}">`,
    `<link rel="icon" href="/icon?v=${version}">`,
    icon ? `<link rel="apple-touch-icon" href="/icon?v=${version}">` : '',
  ].join('');
}
