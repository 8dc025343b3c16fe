import { groupBy } from '@porunai/domain/group-by';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import { shipmentOf } from './booking-steps';
import { numberAtCourier } from './bookings';
import { asCourierError, CourierError, type BookedShipment } from './providers/provider';
import { providerNamed } from './providers/registry';
import type { BookingRow } from './tables';

const AT_ONCE = 100;

function bookedShipmentOf(row: BookingRow): BookedShipment {
  const waybill = { trackingNumber: row.tracking_number ?? '', courier: row.courier ?? '' };
  return { ...shipmentOf(row), ...waybill, number: numberAtCourier(row) };
}

async function joined(kind: 'labels' | 'manifest', rows: BookingRow[]): Promise<Uint8Array> {
  // Loaded only now, because most processes never need it.
  const { PDFDocument } = await import('@cantoo/pdf-lib');
  const whole = await PDFDocument.create();
  for (const [name, own] of groupBy(rows, (row) => row.provider))
    for (let at = 0; at < own.length; at += AT_ONCE) {
      const bytes = await providerNamed(name)[kind](own.slice(at, at + AT_ONCE).map(bookedShipmentOf));
      try {
        const part = await PDFDocument.load(bytes);
        for (const page of await whole.copyPages(part, part.getPageIndices())) whole.addPage(page);
      } catch {
        throw new CourierError('What it sent is not a PDF.', 'unknown');
      }
    }
  return whole.save();
}

/** The courier's own papers, as one PDF. They are asked for anew each time, so they never hold a cancelled parcel. */
export function courierPdf(kind: 'labels' | 'manifest', rows: BookingRow[]): Promise<Uint8Array> {
  return joined(kind, rows).catch((error: unknown) => {
    const reason = asCourierError(error).message;
    throw new ApiError(503, 'COURIER_FAILED', formatMessage('booking.noFile', { reason }));
  });
}
