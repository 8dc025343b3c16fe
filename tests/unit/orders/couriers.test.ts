import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseCourier } from '../../../domain/src/delivery/courier-choice';
import { isNews } from '../../../domain/src/delivery/parcel-progress';
import { reportsInWebhook } from '../../../plugins/shipping/src/providers/shiprocket/answers';

const HOUR = 3600_000;
const JOURNEYS = [
  ['inTransit', 'outForDelivery', 'delivered'],
  ['inTransit', 'outForDelivery', 'attemptFailed', 'outForDelivery'],
  ['inTransit', 'outForDelivery', 'attemptFailed', 'outForDelivery', 'attemptFailed'],
  ['inTransit', 'outForDelivery', 'attemptFailed', 'returning', 'returned'],
  ['inTransit', 'attemptFailed', 'returning', 'lost'],
  ['inTransit', 'lost', 'delivered'],
].map((steps) => steps.map((progress, at) => ({ progress, at: at * 6 * HOUR })));

test('however a journey’s reports are repeated and mixed, the parcel ends where it really is', () => {
  const mixed = fc
    .constantFrom(...JOURNEYS)
    .chain((steps) =>
      fc.tuple(
        fc.constant(steps),
        fc.shuffledSubarray([...steps, ...steps], { minLength: 2 * steps.length }),
      ),
    );
  fc.assert(
    fc.property(mixed, ([steps, reports]) => {
      const end = reports.reduce((known, report) => (isNews(known, report) ? report : known), null);
      expect(end.progress).toBe(steps.at(-1).progress);
    }),
    { seed: 7, numRuns: 1000 },
  );
});

test('each rule chooses its courier, and a missing figure never wins', () => {
  const offers = [
    { id: 'unknown', rate: Infinity, days: Infinity, isRecommended: false },
    { id: 'air', rate: 120, days: 2, isRecommended: false },
    { id: 'cheaper air', rate: 100, days: 2, isRecommended: false },
    { id: 'usual', rate: 70, days: 4, isRecommended: true },
    { id: 'post', rate: 45, days: 6, isRecommended: false },
  ];
  const chosen = ['recommended', 'cheapest', 'fastest'].map((rule) => chooseCourier(offers, rule).id);
  expect(chosen).toEqual(['usual', 'post', 'cheaper air']);
  expect(chooseCourier([], 'cheapest')).toBeUndefined();
});

test('Shiprocket’s times are India’s in either form, and what says nothing new is no report', () => {
  for (const current_timestamp of ['23 05 2027 11:30:00', '2027-05-23 11:30:00'])
    expect(reportsInWebhook({ awb: 1234, shipment_status_id: '46', current_timestamp })).toMatchObject([
      { trackingNumber: '1234', status: 'returning', at: Date.parse('2027-05-23T06:00Z') },
    ]);
  for (const body of [null, [], { awb: '1234' }, { awb: '1234', shipment_status_id: 19 }])
    expect(reportsInWebhook(body)).toEqual([]);
});
