// pdfkit has no public way to ask what a font has. A test holds this list against the fonts' files.

/** Code points in hexadecimal. Both weights have the same. */
const RANGES = `
  20-7e a1-107 10c-113 116-11b 11e-11f 122-123 12a-12b 12e-131 136-137 139-13e 141-148 14c-14d 150-15b 15e-165
  16a-16b 16e-173 178-17e 192 218-21b 2c6-2c7 2c9 2d8-2dd 3c0
  b82-b83 b85-b8a b8e-b90 b92-b95 b99-b9a b9c b9e-b9f ba3-ba4 ba8-baa bae-bb9 bbe-bc2 bc6-bc8 bca-bcd bd0 bd7 be6-bfa
  200c-200d 2013-2014 2018-201a 201c-201e 2020-2022 2026 2030 2039-203a 2044 20ac 20b9-20ba 20bd 2113 2122 2126
  2202 2206 220f 2211-2212 2215 2219-221a 221e 222b 2248 2260 2264-2265 25ca 25cc fb01-fb02`;

const SIGN = new RegExp(`[${RANGES.replace(/\w+/g, '\\u{$&}').replace(/\s/g, '')}]`, 'u');

/** Whether the font of the shop's PDFs can draw a sign. */
export function isInFont(sign: string): boolean {
  return SIGN.test(sign);
}
