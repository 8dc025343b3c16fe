import fs from 'node:fs';
import { colorOf, paletteOf } from '@porunai/domain/brand/palette';
import { THEME_COLORS } from '@porunai/domain/brand/themes';
import fc from 'fast-check';
import { expect, test } from 'vitest';

function luminance(color) {
  const digits = color.length === 4 ? color.slice(1).replace(/./g, '$&$&') : color.slice(1);
  const [red, green, blue] = [...Buffer.from(digits, 'hex')].map((part) =>
    part / 255 <= 0.04045 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colors) {
  const [dark, light] = colors.map(luminance).sort();
  return (light + 0.05) / (dark + 0.05);
}

function tokensIn(sheet) {
  const css = fs.readFileSync(
    new URL(`../../../storefront/src/ui/theme/${sheet}.css`, import.meta.url),
    'utf8',
  );
  return Object.fromEntries(
    [...css.matchAll(/(--[\w-]+): (#\w+);/g)].map(([, name, color]) => [name, color]),
  );
}

const THEMES = ['tokens', 'modern', 'festive'].map((sheet) => ({
  ...tokensIn('tokens'),
  ...tokensIn(sheet),
}));
const PAIRS = [
  ...['--paper', '--paper-deep', '--card', '--brand-wash'].map((ground) => ['--brand', ground]),
  ...['--ink', '--ink-soft', '--brand-dark'].map((text) => [text, '--brand-wash']),
  ...['--on-ink', '--accent-light'].map((text) => [text, '--brand-dark']),
  ...['--fill', '--fill-hover'].map((ground) => ['--on-fill', ground]),
];

test('whatever the main colour, its text can be read in every theme, and buttons have that very colour', () => {
  const anyColor = fc
    .integer({ min: 0, max: 0xffffff })
    .map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);
  const examples = ['#ffffff', '#000000', '#ffd400', '#757575', '#767676', '#0000ff'].map((color) => [color]);
  fc.assert(
    fc.property(anyColor, (color) => {
      expect(paletteOf(color)['--fill']).toBe(color);
      for (const theme of THEMES) {
        const tokens = { ...theme, ...paletteOf(color) };
        expect(PAIRS.filter(([text, ground]) => !(contrast(tokens[text], tokens[ground]) >= 4.5))).toEqual(
          [],
        );
      }
    }),
    { examples, numRuns: 200 },
  );
});

test('a colour that is dark enough is used for text as it is', () => {
  for (const color of Object.values(THEME_COLORS)) expect(paletteOf(color)['--brand']).toBe(color);
});

test('a colour is taken as people copy it', () => {
  expect([' #B03C0D ', 'b03c0d', '#f80', 'red', '#12345', '#b03c0d;}'].map(colorOf)).toEqual([
    ...['#b03c0d', '#b03c0d', '#ff8800'],
    ...[undefined, undefined, undefined],
  ]);
});
