import { toRupees } from '@porunai/domain/money/paise';
import { toIndiaClock } from '@porunai/domain/time/india-time';
import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { settings } from '@porunai/kit/config/settings';
import { matchesSecret } from '@porunai/kit/http/matches-secret';
import {
  asCourierError,
  type Consignment,
  type CourierProvider,
  type Shipment,
  type TrackingReport,
  type Waybill,
} from '../provider';
import * as answers from './answers';
import { account, ask, fetchFile, isPaused, refusal, request } from './api';

// What is assumed of Shiprocket is listed under Couriers in the API's reference: domain/src/api/reference/subjects.ts.

const TITLE = 'Shiprocket';
const CANCELLED_ORDER = 5;
const SAYS_NO = /\b(can ?not|can['’]t|could not|unable|not|fail\w*|invalid|error|wrong)\b/i;

/** It wants its ids back as numbers. */
function asSent(id: string): number | string {
  return /^\d{1,15}$/.test(id) ? Number(id) : id;
}

function shipmentIds(shipments: Shipment[]): object {
  return { shipment_id: shipments.map(({ shipmentId }) => asSent(shipmentId)) };
}

function orderOf({ number, to, items, grams, value, cashToCollect }: Consignment): object {
  const { boxLength, boxBreadth, boxHeight, contactEmail } = settings();
  return {
    order_id: number,
    order_date: toIndiaClock(now()).replace('T', ' '),
    pickup_location: account().pickup,
    billing_customer_name: to.name,
    billing_last_name: '',
    billing_address: to.street,
    billing_city: to.district,
    billing_pincode: to.postalCode,
    billing_state: to.state,
    billing_country: 'India',
    billing_email: to.email || contactEmail || environment().adminEmail,
    billing_phone: to.phone.slice(-10),
    shipping_is_billing: true,
    order_items: items.map(({ name, sku, quantity, price, hsn }) => ({
      ...{ name, sku, units: quantity, selling_price: toRupees(price) },
      ...(hsn && { hsn }),
    })),
    payment_method: cashToCollect ? 'COD' : 'Prepaid',
    // The courier collects the sum of these two, and an advance may have paid for a part of either.
    sub_total: toRupees(cashToCollect || value),
    shipping_charges: 0,
    ...{ length: boxLength, breadth: boxBreadth, height: boxHeight, weight: grams / 1000 },
  };
}

/** For the calls that answer with only a message, whether or not they did it. */
async function command(path: string, body: object): Promise<void> {
  const answer = await request(path, body);
  const error = refusal(answer);
  const { message = '' } = Object(answer) as { message?: string };
  if ((error.status ?? 0) >= 400 || SAYS_NO.test(message)) throw error;
}

/** A refusal in these words means that an earlier try did the work. */
function unlessRefusedAs(words: RegExp): (error: unknown) => null {
  return (error) => {
    if (!words.test(asCourierError(error).message)) throw error;
    return null;
  };
}

/** For a call that the work can do without. */
function unlessRefused(error: unknown): undefined {
  if (!asCourierError(error).isRefusal) throw error;
}

async function earlierWaybill(shipment: Shipment, said: string): Promise<Waybill | null> {
  const trackingNumber = answers.numberInRefusal(said, shipment);
  if (trackingNumber) return { trackingNumber, courier: TITLE };
  const answer = await request(`orders/show/${shipment.orderId}`).catch(unlessRefused);
  const found = answers.shown.safeParse(answer).data?.data.shipments;
  return found ? { trackingNumber: found.awb, courier: found.courier || TITLE } : null;
}

async function labelAddress(shipments: (Shipment & { number?: string })[]): Promise<string> {
  const answer = await ask('courier/generate/label', answers.label, shipmentIds(shipments));
  const missing = answer.not_created.map(
    (id) => shipments.find(({ shipmentId }) => shipmentId === id)?.number ?? `shipment ${id}`,
  );
  if (missing.length > 0) throw refusal({ message: `it made no label for ${missing.join(', ')}` });
  return answer.label_url;
}

async function track(awbs: string[]): Promise<TrackingReport[]> {
  const answer = await request('courier/track/awbs', { awbs }).catch(unlessRefused);
  const byNumber = Object.assign({}, ...[answer].flat()) as Record<string, unknown>;
  const reports: TrackingReport[] = [];
  for (const awb of awbs) {
    const found =
      byNumber[awb] ?? (await request(`courier/track/awb/${encodeURIComponent(awb)}`).catch(unlessRefused));
    reports.push(...answers.reportsInTracking(awb, found));
  }
  return reports;
}

export const shiprocket: CourierProvider = {
  name: 'shiprocket',
  title: TITLE,
  trackingLink: 'https://shiprocket.co/tracking/{number}',
  isPaused,

  async create(consignment) {
    const made = await ask('orders/create/adhoc', answers.created, orderOf(consignment));
    return {
      orderId: made.order_id,
      shipmentId: made.shipment_id,
      isCancelled: made.status_code === CANCELLED_ORDER || /^cancel/i.test(made.status),
      waybill: made.awb_code
        ? { trackingNumber: made.awb_code, courier: made.courier_name || TITLE }
        : undefined,
    };
  },

  async offers({ to, grams, cashToCollect }, pickupPin) {
    const query = new URLSearchParams({
      pickup_postcode: pickupPin,
      delivery_postcode: to.postalCode,
      weight: String(grams / 1000),
      cod: cashToCollect ? '1' : '0',
    });
    const answer = await ask(`courier/serviceability/?${query}`, answers.serviceability).catch(
      (error: unknown) => {
        if (asCourierError(error).status !== 404) throw error;
      },
    );
    return (answer?.data.available_courier_companies ?? []).map((one) => ({
      id: one.courier_company_id,
      rate: one.rate,
      days: one.estimated_delivery_days,
      isRecommended: one.courier_company_id === answer?.data.recommended_courier_company_id,
    }));
  },

  async assign(shipment, offer) {
    const body = { shipment_id: asSent(shipment.shipmentId), courier_id: offer && asSent(offer.id) };
    try {
      const { data } = (await ask('courier/assign/awb', answers.assigned, body)).response;
      return { trackingNumber: data.awb_code, courier: data.courier_name || TITLE };
    } catch (error) {
      const { words } = asCourierError(error);
      if (!answers.HAS_WAYBILL.test(words)) throw error;
      return earlierWaybill(shipment, words);
    }
  },

  prepareLabel: async (shipment) => void (await labelAddress([shipment])),

  async requestPickup(shipment) {
    const answer = await ask('courier/generate/pickup', answers.pickup, shipmentIds([shipment])).catch(
      unlessRefusedAs(/already/i),
    );
    return /^\d{4}-\d\d-\d\d/.exec(answer?.response?.pickup_scheduled_date ?? '')?.[0] ?? null;
  },

  async cancel({ orderId }) {
    await command('orders/cancel', { ids: [asSent(orderId)] }).catch(
      unlessRefusedAs(/(already( been)?|status is) cancel/i),
    );
  },

  labels: async (shipments) => fetchFile(await labelAddress(shipments)),

  async manifest(shipments) {
    // It refuses to make one a second time, and printing shows whether there is one.
    await request('manifests/generate', shipmentIds(shipments)).catch(unlessRefused);
    const order_ids = shipments.map(({ orderId }) => asSent(orderId));
    return fetchFile((await ask('manifests/print', answers.manifest, { order_ids })).manifest_url);
  },

  track,

  answerAttempt: (trackingNumber, answer) =>
    command(`ndr/${encodeURIComponent(trackingNumber)}/action`, {
      action: answer === 'retry' ? 're-attempt' : 'return',
      comments: answer === 'retry' ? 'Please try to deliver it again' : 'Please return it to the seller',
    }),

  readWebhook(body, header) {
    if (!matchesSecret(header('x-api-key') ?? '', account().webhookToken)) return null;
    try {
      return answers.reportsInWebhook(JSON.parse(body));
    } catch {
      // It tries a new address with a body that is no report, and wants 200 for that too.
      return [];
    }
  },
};
