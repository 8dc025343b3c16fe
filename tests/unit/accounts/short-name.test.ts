import { shortName } from '@porunai/domain/identity/names';
import { expect, test } from 'vitest';

test.each([
  ['Meena Raman', 'Meena'],
  ['Dr. S.K.Kumar', 'Kumar'],
  ['திருமதி சு. கோமதி அம்மாள்', 'கோமதி'],
  ['meena.raman@gmail.com', ''],
  ['+91 90000 00001', ''],
  ['௯௦௦௦௦௦௦௦௦௧ Kavin', 'Kavin'],
  ['https://example.com/offer', ''],
  ['', ''],
])('a review shows one word of a name, and never a phone or an address: %s', (name, shown) => {
  expect(shortName(name)).toBe(shown);
});
