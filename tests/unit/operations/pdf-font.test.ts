import { createRequire } from 'node:module';
import { isInFont } from '@porunai/kit/documents/font-signs';
import { FONTS } from '@porunai/kit/documents/pdf';
import { expect, test } from 'vitest';

const require = createRequire(import.meta.url);
// The reader that pdfkit itself uses.
const fontkit = createRequire(require.resolve('pdfkit'))('fontkit');

test.each(Object.entries(FONTS))('the signs that a PDF prints are just those of its %s font', (_, file) => {
  const font = fontkit.openSync(require.resolve(file));
  const codes = Array.from({ length: 0x20000 }, (_, code) => code);
  expect(codes.filter((code) => isInFont(String.fromCodePoint(code)))).toEqual(
    codes.filter((code) => font.hasGlyphForCodePoint(code)),
  );
});
