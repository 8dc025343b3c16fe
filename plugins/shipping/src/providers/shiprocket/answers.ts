import { parseTime } from '@porunai/domain/time/india-time';
import * as z from 'zod';
import type { Shipment, TrackingReport } from '../provider';

// Any number may come as a string, and any id as a number.

const id = z.union([z.string().regex(/^[\w-]{1,60}$/), z.number().positive()]).transform(String);
const figure = z
  .union([z.string().min(1), z.number()])
  .pipe(z.coerce.number<string | number>())
  .catch(Infinity);
const yes = z.literal([1, '1', true]);
const words = z
  .string()
  .transform((text) => text.replace(/\p{C}+/gu, ' ').slice(0, 200))
  .catch('');

export const created = z.object({
  order_id: id,
  shipment_id: id,
  status: words,
  status_code: figure,
  awb_code: id.catch(''),
  courier_name: words,
});

export const serviceability = z.object({
  data: z.object({
    recommended_courier_company_id: id.catch(''),
    available_courier_companies: z.array(
      z.object({ courier_company_id: id, rate: figure, estimated_delivery_days: figure }),
    ),
  }),
});

export const assigned = z.object({
  response: z.object({ data: z.object({ awb_code: id, courier_name: words }) }),
});

/** How it refuses a shipment that has its number already. */
export const HAS_WAYBILL = /already (been )?(assigned|generated)|already has|re-?assign|current awb/i;

/** The number in such a refusal, which may also name the shipment, or no number at all. */
export function numberInRefusal(said: string, { orderId, shipmentId }: Shipment): string | undefined {
  const afterAwb = /\bawb(?:(?!shipment|order)[^\d\n])*?\b([A-Z]*\d[A-Z\d]{5,})\b/gi;
  return [...said.matchAll(afterAwb)]
    .map(([, number]) => number)
    .find((number) => number !== orderId && number !== shipmentId);
}

const withWaybill = z.object({ awb: id, courier: words });
export const shown = z.object({
  data: z.object({ shipments: z.union([withWaybill, z.tuple([withWaybill]).transform(([one]) => one)]) }),
});

export const label = z.object({
  label_created: yes,
  label_url: z.string(),
  /** Shipments' ids, as a list or with a reason for each. */
  not_created: z
    .unknown()
    .optional()
    .transform((ids) => (Array.isArray(ids) ? ids.map(String) : Object.keys(ids ?? {}))),
});

export const pickup = z.object({
  pickup_status: yes,
  response: z.object({ pickup_scheduled_date: words }).optional().catch(undefined),
});

export const manifest = z.object({ manifest_url: z.string().min(1) });

/** These are the statuses of a shipment. Those of an order have other numbers. */
const STATUS_IDS: Record<TrackingReport['status'], number[]> = {
  pickupFailed: [13, 20],
  cancelled: [8, 45],
  inTransit: [42, 6, 18, 22, 38],
  outForDelivery: [17],
  attemptFailed: [21],
  returning: [9, 46, 41, 40],
  returned: [10, 14],
  lost: [12, 24, 25],
  delivered: [7],
};

/** It writes India's time, with the year first or as 23 05 2023 11:43:52. */
function timeOf(text: string): number | null {
  const iso = text.trim().replace(/^(\d\d)[ /-](\d\d)[ /-](\d{4})/, '$3-$2-$1');
  return parseTime(iso, 'start')?.getTime() ?? null;
}

const scans = z.array(z.object({ date: words, activity: words })).catch([]);

function reportOf(
  trackingNumber: string,
  statusId: number,
  seen: z.output<typeof scans>,
  time = '',
): TrackingReport[] {
  const statuses = Object.keys(STATUS_IDS) as TrackingReport['status'][];
  const status = statuses.find((one) => STATUS_IDS[one].includes(statusId));
  const latest = seen.toSorted((one, other) => (timeOf(one.date) ?? 0) - (timeOf(other.date) ?? 0)).at(-1);
  const at = timeOf(time) ?? timeOf(latest?.date ?? '');
  const remark = latest?.activity;
  return status ? [{ trackingNumber, status, at, remark, isRefusal: /refus/i.test(remark ?? '') }] : [];
}

const webhook = z.object({ awb: id, shipment_status_id: figure, current_timestamp: words, scans });

export function reportsInWebhook(body: unknown): TrackingReport[] {
  const { data } = webhook.safeParse(body);
  return data ? reportOf(data.awb, data.shipment_status_id, data.scans, data.current_timestamp) : [];
}

const tracked = z.object({
  tracking_data: z.object({ track_status: yes, shipment_status: figure, shipment_track_activities: scans }),
});

export function reportsInTracking(trackingNumber: string, answer: unknown): TrackingReport[] {
  const found = tracked.safeParse(answer).data?.tracking_data;
  return found ? reportOf(trackingNumber, found.shipment_status, found.shipment_track_activities) : [];
}
