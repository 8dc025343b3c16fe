import { expect, test } from 'vitest';
import { withPastedText } from '../../../plugins/catalogue/src/pages/pasted-text';

test.each([
  ['a serial column', 'No\tItem\n1.\tCake\n2.\tBun', '|No|Item|\n|-|-|\n|1.|Cake|\n|2.|Bun|'],
  ['an empty corner', '\tHours\nMon\t9-5', '||Hours|\n|-|-|\n|Mon|9-5|'],
  ['an empty row', 'Day\tOpens\n\t\nMon\t6', '|Day|Opens|\n|-|-|\n|Mon|6|'],
  [
    'a line break in a cell',
    'Item\tNote\nCake\t"Rich\nand dark"',
    '|Item|Note|\n|-|-|\n|Cake|Rich and dark|',
  ],
])('cells from a spreadsheet become one table: %s', (_, pasted, table) => {
  expect(withPastedText(pasted).trim()).toBe(table);
});

test.each([
  '1.\tMix\n2.\tBake',
  'a.\tFirst\nb.\tSecond',
  '\tOne paragraph.\n\tAnother.',
  '"A verse\nof two lines"',
])('other text stays as it is: %j', (text) => expect(withPastedText(text)).toBe(text));
