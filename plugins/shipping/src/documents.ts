import { groupBy } from '@porunai/domain/group-by';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { MANY_PAGES } from '@porunai/kit/documents/pdf';
import { ApiError } from '@porunai/kit/http/errors';
import { inOwnProcess } from '@porunai/kit/jobs/own-process';
import { shipmentOf } from './booking-steps';
import { numberAtCourier } from './bookings';
import { joinPdfs } from './join-pdfs';
import { asCourierError, CourierError, type BookedShipment } from './providers/provider';
import { providerNamed } from './providers/registry';
import type { BookingRow } from './tables';

const AT_ONCE = 100;

function bookedShipmentOf(row: BookingRow): BookedShipment {
  const waybill = { trackingNumber: row.tracking_number ?? '', courier: row.courier ?? '' };
  return { ...shipmentOf(row), ...waybill, number: numberAtCourier(row) };
}

async function joined(kind: 'labels' | 'manifest', rows: BookingRow[]): Promise<Uint8Array> {
  const files = [];
  for (const [name, own] of groupBy(rows, (row) => row.provider))
    for (let at = 0; at < own.length; at += AT_ONCE)
      files.push(await providerNamed(name)[kind](own.slice(at, at + AT_ONCE).map(bookedShipmentOf)));
  const place = { module: require.resolve('./join-pdfs'), isLong: rows.length > MANY_PAGES };
  const whole = await inOwnProcess(place, joinPdfs, files);
  if (!whole) throw new CourierError('What it sent is not a PDF.', 'unknown');
  return whole;
}

/** The courier's own papers, as one PDF. They are asked for anew each time, so they never hold a cancelled parcel. */
export function courierPdf(kind: 'labels' | 'manifest', rows: BookingRow[]): Promise<Uint8Array> {
  return joined(kind, rows).catch((error: unknown) => {
    const reason = asCourierError(error).message;
    throw new ApiError(503, 'COURIER_FAILED', formatMessage('booking.noFile', { reason }));
  });
}
