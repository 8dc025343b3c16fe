import type { Order } from '@porunai/domain/api/orders/orders';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { amountIn, countPacks, isWeighed } from '@porunai/domain/orders/preparation';
import { sumOf } from '@porunai/domain/money/tax';
import { makeWorkbook, type SheetValue } from '@porunai/kit/documents/workbook';
import type { LineRow } from '../tables';
import { serveOrders } from '../queries/views';
import { cashToCollect } from './label-content';
import type { Parcel } from './parcels';

function listed(lines: LineRow[]): string {
  return lines
    .map(({ quantity, name, pack }) => `${quantity} × ${packName(name, legiblePack(pack))}`)
    .join(', ');
}

/** The first two are the ones to paste back, once the courier has filled in the second. */
const COLUMNS: Record<string, (parcel: Parcel, served?: Order) => SheetValue> = {
  Order: ({ order }) => order.number,
  'Tracking number': (_, served) => served?.trackingNumber ?? '',
  Name: ({ order }) => order.recipient_name,
  Phone: ({ order }) => order.recipient_phone.slice(-10),
  Address: ({ order }) => order.street,
  District: ({ order }) => order.district,
  State: ({ order }) => order.state,
  PIN: ({ order }) => order.postal_code,
  Payment: ({ order }) => (cashToCollect(order) ? 'COD' : 'Prepaid'),
  'Cash to collect': ({ order }) => ({ paise: cashToCollect(order) }),
  'Declared value': ({ order }) => ({ paise: order.total }),
  'Net weight (kg)': ({ lines }) => amountIn('g', lines) / 1000 || null,
  'Not in that weight': ({ lines }) => listed(lines.filter((line) => !isWeighed(line))),
  Packs: ({ lines }) => countPacks(lines),
  Contents: ({ lines }) => listed(lines),
  Invoice: (_, served) => served?.invoiceNumber,
  'Shipping weight (kg)': ({ lines }) =>
    Math.round(sumOf(lines, (line) => (line.shipping_grams ?? 0) * line.quantity)) / 1000 || null,
  'Dispatch date': ({ order }) => (order.dispatch_date ? { day: new Date(order.dispatch_date) } : null),
};

export async function bookingSheet(parcels: Parcel[]): Promise<Buffer> {
  const served = await serveOrders(parcels.map(({ order }) => order));
  return makeWorkbook([
    {
      name: 'Booking',
      columns: Object.keys(COLUMNS).map((head) => ({ head })),
      rows: parcels.map((parcel, at) => Object.values(COLUMNS).map((cell) => cell(parcel, served[at]))),
    },
  ]);
}
