import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseCourier } from '../../../domain/src/delivery/courier-choice';
import { isNews, progressToShow } from '../../../domain/src/delivery/parcel-progress';
import {
  HAS_WAYBILL,
  label,
  numberInRefusal,
  reportsInWebhook,
  shown,
} from '../../../plugins/shipping/src/providers/shiprocket/answers';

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

test('without times, a parcel goes out again only after the shop has asked for that', () => {
  const [failed, out] = ['attemptFailed', 'outForDelivery'].map((progress) => ({ progress, at: null }));
  expect([isNews(failed, out), isNews(failed, out, true), isNews(out, failed, true)]).toEqual([
    false,
    true,
    true,
  ]);
  expect(isNews(failed, failed, true)).toBe(false);
  expect(isNews({ ...failed, at: 2 * HOUR }, { ...out, at: HOUR }, true)).toBe(false);
});

test.each([
  ['inTransit', 'shipped', null, 'inTransit'],
  ['delivered', 'delivered', null, 'delivered'],
  ['returned', 'shipped', 'refused', 'returned'],
  ['lost', 'shipped', 'lost', 'lost'],
  ['attemptFailed', 'delivered', null, undefined],
  ['inTransit', 'shipped', 'lost', undefined],
  ['lost', 'shipped', null, undefined],
])('the courier’s %s, of a parcel marked %s and %s, is shown as %s', (progress, status, outcome, shownAs) => {
  expect(progressToShow(progress, { status, outcome })).toBe(shownAs);
});

test.each([
  ['AWB is already assigned with awb - 1419000123', '1419000123'],
  ['Cannot reassign courier for this shipment. Current AWB SF1234567KR', 'SF1234567KR'],
  ['AWB 1419000123 has already been assigned', '1419000123'],
  ['AWB is already assigned to shipment 5550001', undefined],
  ['AWB is already assigned for 9000123', undefined],
  ['AWB is already assigned\n4440001', undefined],
])('the tracking number in %j is %s', (words, number) => {
  expect(words).toMatch(HAS_WAYBILL);
  expect(numberInRefusal(words, { orderId: '8000123', shipmentId: '9000123' })).toBe(number);
});

test('Shiprocket’s lists are read in either form', () => {
  for (const not_created of [[9001], { 9001: 'No label' }])
    expect(label.parse({ label_created: '1', label_url: '', not_created }).not_created).toEqual(['9001']);
  expect(label.parse({ label_created: 1, label_url: '' }).not_created).toEqual([]);
  const one = { awb: 1234, courier: 'Post' };
  for (const shipments of [one, [one]])
    expect(shown.parse({ data: { shipments } }).data.shipments).toEqual({ awb: '1234', courier: 'Post' });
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
