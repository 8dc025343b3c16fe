import { periodStart } from '@porunai/domain/time/india-time';
import { secondsUntilNextCode, sendsThatCount } from '@porunai/domain/identity/otp';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test.each([
  ['today', '2027-04-01T00:10+05:30', '2027-04-01T00:00+05:30'],
  ['today', '2027-03-31T23:59+05:30', '2027-03-31T00:00+05:30'],
  ['week', '2027-04-03T12:00+05:30', '2027-03-28T00:00+05:30'],
  ['month', '2027-03-31T12:00+05:30', '2027-02-28T00:00+05:30'],
  ['month', '2027-01-15T12:00+05:30', '2026-12-15T00:00+05:30'],
])('%s, at %s, began at %s', (period, now, start) => {
  expect(periodStart(period, new Date(now))).toEqual(new Date(start));
});

test('however a number asks, its codes are 30 seconds apart and no hour holds more than five', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 0, max: 400_000 }), { minLength: 20, maxLength: 60 }),
      (pauses) => {
        const sent = [];
        let now = 0;
        for (const pause of pauses) {
          now += pause;
          const wait = secondsUntilNextCode(sendsThatCount(sent, now), now);
          if (wait === 0) sent.push(now);
          else expect(secondsUntilNextCode(sent, now + wait * 1000)).toBe(0);
        }
        expect(sent[0]).toBe(pauses[0]);
        sent.forEach((time, index) => {
          expect(time - (sent[index - 1] ?? -Infinity)).toBeGreaterThanOrEqual(30_000);
          expect(time - (sent[index - 5] ?? -Infinity)).toBeGreaterThanOrEqual(3_600_000);
        });
      },
    ),
  );
});
