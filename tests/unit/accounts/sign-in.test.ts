import { isShopPath } from '@porunai/domain/pages/links';
import { internationalNumber } from '@porunai/domain/identity/phone';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test.each([
  ['+919876543210', '+919876543210'],
  ['+91 98765-43210', '+919876543210'],
  ['9876543210', '+919876543210'],
  ['+91+91 98765 43210', '+919876543210'],
  ['+1 (202) 555-0143', '+12025550143'],
  ['+91', null],
  ['+91987654321', null],
  ['+123456789', null],
  ['+1234567890123456', null],
])('the number %s, typed for Firebase, is %s', (typed, number) => {
  expect(internationalNumber(typed)).toBe(number);
});

test('no path that may be gone to after signing in leads to another site', () => {
  const pieces = [
    '/',
    '/',
    '\\',
    '\t',
    '\n',
    ' ',
    '.',
    '..',
    '@',
    ':',
    '%2f',
    '?',
    '#',
    'evil.example',
    'https:',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 6 }), (parts) => {
      const path = `/${parts.join('')}`;
      if (!isShopPath(path)) return;
      const url = new URL(path, 'https://shop.example.com');
      expect(url.origin).toBe('https://shop.example.com');
      // A router tidies dots away before it goes there.
      expect(url.pathname).not.toMatch(/^\/\//);
    }),
    { numRuns: 5000 },
  );
  expect(['/checkout', '/shop?q=a/../b#c'].map(isShopPath)).toEqual([true, true]);
});
