// The shades of the shop's main colour. Their contrast is judged by WCAG's relative luminance.

type Rgb = number[];

/** The most that each shade may have. The first is then readable on any of the themes' light grounds. */
const LUMINANCE = { text: 0.125, deep: 0.07, dark: 0.04 };
/** White is readable on anything darker, and black on anything lighter. */
const WHITE_TEXT_UP_TO = 0.18;

/** `#rrggbb` in small letters, from that or from `#rgb`, with or without the #. */
export function colorOf(typed: string): string | undefined {
  const digits = /^#?((?:[\da-f]{3}){1,2})$/.exec(typed.trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

function rgbOf(color: string): Rgb {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

function hexOf(rgb: Rgb): string {
  return `#${rgb.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;
}

function luminanceOf(color: string): number {
  const [red = 0, green = 0, blue = 0] = rgbOf(color).map((part) =>
    part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** With a share of black (0) or white (255) in it. */
function mixed(color: string, grey: number, share: number): string {
  return hexOf(rgbOf(color).map((part) => part + (grey - part) * share));
}

function darkened(color: string, most: number): string {
  for (let share = 0; ; share += 0.01) {
    const shade = mixed(color, 0, share);
    if (luminanceOf(shade) <= most) return shade;
  }
}

/** The colour itself, or as much darker as text needs. */
export function textShadeOf(color: string): string {
  return darkened(color, LUMINANCE.text);
}

/** For words on a ground of this colour. */
export function textColorOn(color: string): string {
  return luminanceOf(color) <= WHITE_TEXT_UP_TO ? '#ffffff' : '#000000';
}

/** The custom properties that follow from the main colour. Buttons have the very colour, however light it is. */
export function paletteOf(color: string): Record<string, string> {
  const onFill = textColorOn(color);
  return {
    '--fill': color,
    '--fill-hover': mixed(color, onFill === '#ffffff' ? 0 : 255, 0.2),
    '--on-fill': onFill,
    '--brand': textShadeOf(color),
    '--brand-deep': darkened(color, LUMINANCE.deep),
    '--brand-dark': darkened(color, LUMINANCE.dark),
    '--brand-wash': mixed(color, 255, 0.9),
  };
}
