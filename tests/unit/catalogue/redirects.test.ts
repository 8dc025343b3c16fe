import { addressKey, locationFor, redirectSet, targetOf } from '@porunai/domain/pages/redirects';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test.each([
  ['https://Old.example/Pages/Contact-Us/?utm_source=x&fbclid=1#form', '/pages/contact-us'],
  ['www.old.example/pages/contact-us', '/pages/contact-us'],
  ['pages//contact-us', '/pages/contact-us'],
  ['/ta/pages/%E0%AE%85', '/pages/அ'],
  ['/?p=12&gclid=1&a=2', '/?a=2&p=12'],
  ['about.html', '/about.html'],
  ['/100%', '/100%'],
])('%s is the address %s', (typed, key) => {
  expect(addressKey(typed)).toBe(key);
});

test.each([
  ['https://www.shop.example/faqs?a=1#b', '/faqs?a=1#b'],
  ['shop?category=Dry Fruits', '/shop?category=Dry%20Fruits'],
  ['www.other.example', 'https://www.other.example/'],
])('a redirect to %s is stored as %s', (typed, stored) => {
  expect(targetOf(typed, 'https://shop.example')).toBe(stored);
});

test.each([
  'javascript:alert(1)',
  '//other.example',
  '/\\other.example',
  'https://shop.example//other.example',
  '',
])('%j is no place to lead to', (typed) => {
  const to = targetOf(typed, 'https://shop.example');
  expect(redirectSet([]).faultsOf({ from: '/old', to })).toMatchObject([{ path: ['to'] }]);
});

test('whatever redirects are accepted, and whichever are then deleted, following them comes to an end', () => {
  const address = fc
    .tuple(
      fc.constantFrom('', '/ta'),
      fc.constantFrom('/a', '/A/', '/b', '/c', '/'),
      fc.constantFrom('', '?x=1', '?x=2', '?utm_id=1'),
    )
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(address, address, fc.boolean()), { maxLength: 20 }),
      address,
      (pairs, start) => {
        const [all, targets] = [redirectSet([]), new Map()];
        for (const [typed, to] of pairs) {
          const from = addressKey(typed);
          if (all.faultsOf({ from, to }).length > 0) continue;
          all.add({ from, to });
          targets.set(from, to);
        }
        for (const [typed, , isDeleted] of pairs) if (isDeleted) targets.delete(addressKey(typed));
        let [url, hops] = [start, 0];
        while ((url = locationFor(url, targets))) expect(++hops).toBeLessThan(10);
      },
    ),
    { numRuns: 500 },
  );
});
