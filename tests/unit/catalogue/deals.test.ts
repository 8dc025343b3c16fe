import {
  appliesTo,
  dealPrice,
  discounted,
  isLive,
  percentOff,
  pricedSize,
  stablePeriod,
} from '@porunai/domain/catalogue/deal';
import { parseTime, toIndiaClock } from '@porunai/domain/time/india-time';
import { videoIdOf } from '@porunai/domain/catalogue/video';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const ID = 'abcDEF12_-3';

test('a discount is rounded to the rupee, half up', () => {
  expect([discounted(160_00, 33), discounted(85_00, 50), discounted(1_00, 99), discounted(99_99, 1)]).toEqual(
    [107_00, 43_00, 1_00, 99_00],
  );
});

test('a deal never makes a pack dearer or free, and never claims more than it gives', () => {
  const typed = fc.option(fc.integer({ min: 100, max: 1e8 }));
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 1e8 }),
      fc.integer({ min: 1, max: 99 }),
      typed,
      (list, percent, price) => {
        const charged = dealPrice(list, percent, price);
        expect(charged).toBeLessThanOrEqual(list);
        expect(charged).toBeGreaterThanOrEqual(Math.min(list, 100));
        expect(percentOff(list, charged) * list).toBeLessThanOrEqual((list - charged) * 100);
      },
    ),
  );
});

test.each([
  [[1000, 'g'], [1, 'kg'], true],
  [[250, 'g', 'Plain'], [250, 'g', 'Classic'], true],
  [[250, 'g'], [250, 'ml'], false],
  [[6, 'pcs'], [12, 'pcs'], false],
  [[1, 'pcs', 'Small'], [1, 'pcs', 'Large'], false],
])('a price for %j holds for %j: %s', (typedFor, now, holds) => {
  const packOf = ([value, unit, variant]) => ({ value, unit, variant });
  expect(appliesTo({ discountedPrice: 79, pricedFor: pricedSize(packOf(typedFor)) }, packOf(now))).toBe(
    holds,
  );
  expect(appliesTo({ discountedPrice: null, pricedFor: null }, packOf(now))).toBe(true);
});

test('the same deals hold all through a quiet spell', () => {
  const time = fc.integer({ min: 0, max: 50 });
  fc.assert(
    fc.property(fc.array(fc.record({ startsAt: time, endsAt: time })), time, time, (deals, now, other) => {
      const spell = stablePeriod(deals, now);
      expect(isLive(spell, now)).toBe(true);
      if (isLive(spell, other))
        expect(deals.map((deal) => isLive(deal, other))).toEqual(deals.map((deal) => isLive(deal, now)));
    }),
  );
});

test.each([
  ['2027-01-14T23:59', '2027-01-14T18:29:00.000Z'],
  ['2027-01-14 23:59:30', '2027-01-14T18:29:30.000Z'],
  ['2027-01-14T23:59Z', '2027-01-14T23:59:00.000Z'],
  ['2027-01-14', '2027-01-14T18:30:00.000Z'],
  ['2027-02-30', undefined],
  ['2027-13-01', undefined],
  ['14/01/2027', undefined],
])('a deal that ends %s ends at %s', (text, iso) => {
  expect(parseTime(text, 'end')?.toISOString()).toBe(iso);
});

test('a time survives the trip through India’s clock', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 6e7 }), (minutes) => {
      const time = new Date(minutes * 60_000);
      expect(parseTime(toIndiaClock(time), 'start')).toEqual(time);
    }),
  );
});

test.each([
  ` ${ID} `,
  `https://www.youtube.com/watch?app=desktop&v=${ID}&t=5s`,
  `m.youtube.com/watch?v=${ID}`,
  `Watch this! https://youtu.be/${ID}?si=abc`,
  `https://youtube.com/shorts/${ID}?feature=share`,
  `https://www.youtube.com/live/${ID}`,
  `<iframe width="560" src="https://www.youtube-nocookie.com/embed/${ID}?si=x"></iframe>`,
])('%s gives the video’s id', (pasted) => {
  expect(videoIdOf(pasted)).toBe(ID);
});

test.each([
  '',
  'halwa',
  `https://youtube.com.example.com/watch?v=${ID}`,
  'https://youtube.com/@channel',
  'https://youtube.com/embed/videoseries?list=x',
])('%j is no video', (pasted) => {
  expect(videoIdOf(pasted)).toBeNull();
});
