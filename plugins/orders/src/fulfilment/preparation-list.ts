import { formatDay } from '@porunai/domain/delivery/estimates';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { legiblePack } from '@porunai/domain/catalogue/pack';
import { countPacks, preparationOf, type ToPrepare } from '@porunai/domain/orders/preparation';
import { now } from '@porunai/kit/clock';
import { A4, makePdf, type Pdf } from '@porunai/kit/documents/pdf';
import { drawTable } from '@porunai/kit/documents/pdf-table';
import { write } from '@porunai/kit/documents/pdf-text';
import { settings } from '@porunai/kit/config/settings';
import { workingDayOf } from '../placing/dispatch-days';
import type { Packing } from './label-content';

interface Day {
  day: string;
  orders: number;
  products: ToPrepare[];
}

const MARGIN = 40;
const BOX = { x: MARGIN, width: A4[0] - 2 * MARGIN };

export function toPrepareFor(parcels: Packing[]): ToPrepare[] {
  const sold = parcels.flatMap(({ lines }) => lines);
  return preparationOf(sold.map((line) => ({ ...line, productId: line.product_id, nameTa: line.name_ta })));
}

export function toPrepareByDay(parcels: Packing[]): Day[] {
  const dayOf = ({ order }: Packing): string => workingDayOf(order.dispatch_date);
  return [...new Set(parcels.map(dayOf))].sort().map((day) => {
    const own = parcels.filter((parcel) => dayOf(parcel) === day);
    return { day, orders: new Set(own.map(({ order }) => order.id)).size, products: toPrepareFor(own) };
  });
}

/** Each day starts a page, so that each can go to the kitchen by itself. */
export function preparationPdf(parcels: Packing[]): Promise<Buffer> {
  return makePdf('Preparation list', (pdf) => toPrepareByDay(parcels).forEach((day) => drawDay(pdf, day)));
}

function drawDay(pdf: Pdf, { day, orders, products }: Day): void {
  const startPage = (): number => {
    pdf.addPage({ size: A4, margin: 0 });
    const y = write(pdf, `Preparation list for ${formatDay(day)}`, {
      ...BOX,
      y: MARGIN,
      size: 18,
      isBold: true,
    });
    const printed = `printed ${formatIndiaTime(now().toISOString())}`;
    const about = [settings().shopName, orders === 1 ? '1 order' : `${orders} orders`, printed].join(' · ');
    return write(pdf, about, { ...BOX, y, size: 11 }) + 10;
  };
  drawTable(pdf, {
    ...BOX,
    y: startPage(),
    size: 12,
    columns: [
      { head: 'Product' },
      { head: 'Packs', width: 130 },
      { head: 'To prepare', width: 130, align: 'right' },
    ],
    rows: products.map(({ name, nameTa, packs, total }) => [
      `${name}\n${nameTa}`,
      packs.map(({ pack, quantity }) => `${quantity} × ${legiblePack(pack)}`).join('\n'),
      total,
    ]),
    foot: ['Packs in all', String(countPacks(products.flatMap(({ packs }) => packs))), ''],
    bottom: A4[1] - MARGIN,
    nextPage: startPage,
  });
}
