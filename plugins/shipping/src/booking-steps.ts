import { chooseCourier, type CourierOffer } from '@porunai/domain/delivery/courier-choice';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { secondsFromNow } from '@porunai/kit/clock';
import { settings } from '@porunai/kit/config/settings';
import { giveWay } from '@porunai/kit/jobs/give-way';
import { numberAtCourier, readBooking } from './bookings';
import {
  asCourierError,
  CourierError,
  type Consignment,
  type CourierProvider,
  type Shipment,
  type Waybill,
} from './providers/provider';
import { providerNamed } from './providers/registry';
import { tellSender } from './sender';
import { bookings, type BookingRow } from './tables';
import { TRACK_EVERY_SECONDS } from './tracking';

// Each step may be taken twice, since its answer can be lost. Each throws a CourierError if it fails.

/** Longer than two calls to a courier. Each call renews it. */
export const CLAIM_SECONDS = 40;
const MOST_EDITIONS = 50;

async function write(id: string, change: Partial<BookingRow>): Promise<void> {
  await bookings()
    .where({ id })
    .update({ ...change, due_at: secondsFromNow(CLAIM_SECONDS) });
}

/** Several bookings hear from the courier at once, and each of their commits waits for the disk. */
async function save(id: string, change: Partial<BookingRow>): Promise<void> {
  await giveWay();
  await write(id, change);
}

export function shipmentOf(row: BookingRow): Shipment {
  return { orderId: row.provider_order_id ?? '', shipmentId: row.provider_shipment_id ?? '' };
}

function consignmentOf(row: BookingRow): Consignment {
  return { ...(JSON.parse(row.consignment ?? '') as Consignment), number: numberAtCourier(row) };
}

async function create(row: BookingRow, provider: CourierProvider): ReturnType<CourierProvider['create']> {
  await save(row.id, { was_sent: true });
  try {
    const made = await provider.create(consignmentOf(row));
    if (!made.isCancelled)
      await save(row.id, { provider_order_id: made.orderId, provider_shipment_id: made.shipmentId });
    return made;
  } catch (error) {
    if (asCourierError(error).isRefusal) await save(row.id, { was_sent: row.was_sent });
    throw error;
  }
}

async function offerFor(row: BookingRow, provider: CourierProvider): Promise<CourierOffer | undefined> {
  const { pickupPin, courierRule } = settings();
  if (!pickupPin) return undefined;
  const consignment = consignmentOf(row);
  const offer = chooseCourier(await provider.offers(consignment, pickupPin), courierRule);
  if (offer) return offer;
  throw new CourierError(formatMessage('booking.noService', { pin: consignment.to.postalCode }), 'refused');
}

/** The number is kept even if the parcel has changed meanwhile, so that news of it is still recognised. */
async function recordWaybill(row: BookingRow, { trackingNumber, courier }: Waybill): Promise<void> {
  await giveWay();
  return tellSender(row.reference, async () => {
    await write(row.id, {
      tracking_number: trackingNumber,
      courier,
      consignment: null,
      track_at: secondsFromNow(TRACK_EVERY_SECONDS),
    });
    if (!(await bookings().where({ id: row.id, state: 'queued' }).update({ state: 'booked' }))) return null;
    const link = providerNamed(row.provider).trackingLink;
    return { kind: 'booked', parcelId: row.parcel_id, trackingNumber, courier: { name: courier, link } };
  });
}

/** The courier has cancelled this number, and never takes it again. */
async function takeNextNumber({ id, edition }: BookingRow): Promise<void> {
  if (edition >= MOST_EDITIONS) throw new CourierError('It has been cancelled too often.', 'refused');
  await bookings()
    .where({ id, state: 'queued' })
    .update({ edition: edition + 1, was_sent: false, provider_order_id: null, provider_shipment_id: null });
}

/** It would be a second live booking, and perhaps a second parcel, so a person decides first. */
async function assertEarlierIsGone({ parcel_id, edition }: BookingRow): Promise<void> {
  const earlier = await bookings()
    .where({ parcel_id })
    .where('edition', '<', edition)
    .whereNotNull('to_check')
    .where((live) => live.where({ state: 'uncancelled' }).orWhereNotNull('progress'))
    .first('id');
  if (earlier) throw new CourierError(formatMessage('booking.earlierStands'), 'refused');
}

/** It creates the shipment at every try, because that is how a number whose answer was lost comes back. */
export async function book(row: BookingRow): Promise<void> {
  const provider = providerNamed(row.provider);
  if (row.edition > 1 && !row.was_sent) await assertEarlierIsGone(row);
  const made = await create(row, provider);
  if (made.isCancelled) return takeNextNumber(row);
  if (made.waybill) return recordWaybill(row, made.waybill);
  const offer = await offerFor(row, provider);
  if ((await readBooking(row.id)).state !== 'queued') return;
  await save(row.id, {});
  const waybill = await provider.assign(made, offer);
  if (waybill) return recordWaybill(row, waybill);
  // A shipment that is new to the shop was not numbered by an earlier try, so it is not cancelled unasked.
  if (!row.provider_order_id) throw new CourierError(formatMessage('booking.numberUnknown'), 'refused');
  await save(row.id, {});
  await provider.cancel(made);
  await takeNextNumber(row);
}

/** The label and the pickup. Neither waits for the other. */
export async function finish(row: BookingRow): Promise<void> {
  const provider = providerNamed(row.provider);
  const failures: CourierError[] = [];
  const noteAs = (key: 'check.noLabel' | 'check.noPickup') => (thrown: unknown) => {
    const { message: reason, fault } = asCourierError(thrown);
    failures.push(new CourierError(formatMessage(key, { reason }), fault));
  };
  if (!row.has_label)
    await provider
      .prepareLabel(shipmentOf(row))
      .then(() => save(row.id, { has_label: true }), noteAs('check.noLabel'));
  if (!row.has_pickup)
    await provider
      .requestPickup(shipmentOf(row))
      .then((day) => save(row.id, { has_pickup: true, pickup_date: day }), noteAs('check.noPickup'));
  const worst = failures.find(({ isRefusal }) => !isRefusal) ?? failures[0];
  if (worst) throw new CourierError(failures.map(({ message }) => message).join(' '), worst.fault);
}

/** If the answer to creating it was lost, only creating it again tells which shipment to cancel. */
async function shipmentToCancel(row: BookingRow): Promise<Shipment | null> {
  if (row.provider_order_id) return shipmentOf(row);
  if (!row.was_sent || !row.consignment) return null;
  try {
    const made = await create(row, providerNamed(row.provider));
    return made.isCancelled ? null : made;
  } catch (error) {
    if (asCourierError(error).fault !== 'refused') throw error;
    return null;
  }
}

export async function cancel(row: BookingRow): Promise<void> {
  const shipment = await shipmentToCancel(row);
  if (shipment) await providerNamed(row.provider).cancel(shipment);
  await save(row.id, { state: 'cancelled', consignment: null, track_at: null });
}
