import { countPacks, legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { amountIn, isWeighed } from '@porunai/domain/orders/preparation';
import { sumOf } from '@porunai/domain/money/tax';
import { lineIdOf } from '@porunai/domain/orders/state';
import { taxDocumentsOf, invoiceNumbersByLine } from '@porunai/invoices/service';
import { makeWorkbook } from '@porunai/kit/documents/workbook';
import type { SheetValue } from '@porunai/kit/documents/worksheet';
import type { LineRow } from '../tables';
import { referenceOf, type Packing } from './label-content';

function listed(lines: LineRow[]): string {
  return lines
    .map(({ quantity, name, pack }) => `${quantity} × ${packName(name, legiblePack(pack))}`)
    .join(', ');
}

/** The first two are the ones to paste back, once the courier has filled in the second. */
const COLUMNS: Record<string, (parcel: Packing, invoiceNumber?: string) => SheetValue> = {
  Order: referenceOf,
  'Tracking number': ({ trackingNumber }) => trackingNumber ?? '',
  Name: ({ order }) => order.recipient_name,
  Phone: ({ order }) => order.recipient_phone.slice(-10),
  Address: ({ order }) => order.street,
  District: ({ order }) => order.district,
  State: ({ order }) => order.state,
  PIN: ({ order }) => order.postal_code,
  Payment: ({ cashToCollect }) => (cashToCollect ? 'COD' : 'Prepaid'),
  'Cash to collect': ({ cashToCollect }) => ({ paise: cashToCollect }),
  'Declared value': ({ value }) => ({ paise: value }),
  'Net weight (kg)': ({ lines }) => amountIn('g', lines) / 1000 || null,
  'Not in that weight': ({ lines }) => listed(lines.filter((line) => !isWeighed(line))),
  Packs: ({ lines }) => countPacks(lines),
  Contents: ({ lines }) => listed(lines),
  Invoice: (_, invoiceNumber) => invoiceNumber,
  'Shipping weight (kg)': ({ lines }) =>
    Math.round(sumOf(lines, (line) => (line.shipping_grams ?? 0) * line.quantity)) / 1000 || null,
  'Dispatch date': ({ order }) => (order.dispatch_date ? { day: new Date(order.dispatch_date) } : null),
};

/** A packer's sheet has the declared values too, since a courier takes no parcel without one. */
export async function bookingSheet(parcels: Packing[]): Promise<Buffer> {
  const documentsOf = await taxDocumentsOf(parcels.map(({ order }) => order.id));
  const forMany = new Set(parcels.flatMap(({ order }) => (order.recipient_count > 0 ? order.id : [])));
  const byLine = await invoiceNumbersByLine([...forMany]);
  const invoiceOf = ({ order, lines: [first] }: Packing): string | undefined =>
    byLine.get(lineIdOf(order.number, first?.position ?? 0)) ?? documentsOf(order.id).invoiceNumber;
  return makeWorkbook([
    {
      name: 'Booking',
      columns: Object.keys(COLUMNS).map((head) => ({ head })),
      rows: parcels.map((parcel) => Object.values(COLUMNS).map((cell) => cell(parcel, invoiceOf(parcel)))),
    },
  ]);
}
