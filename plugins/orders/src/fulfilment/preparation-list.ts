import { formatDay } from '@porunai/domain/delivery/estimates';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { countPacks, legiblePack } from '@porunai/domain/catalogue/pack';
import { kitchenPlanOf, type ToMake } from '@porunai/domain/freshness/kitchen-plan';
import { groupBy } from '@porunai/domain/group-by';
import { now } from '@porunai/kit/clock';
import { A4, makePdf, type Pdf } from '@porunai/kit/documents/pdf';
import { drawTable } from '@porunai/kit/documents/pdf-table';
import { write } from '@porunai/kit/documents/pdf-text';
import { settings } from '@porunai/kit/config/settings';
import { plannedPacksOf } from '../batches/parcel-batches';
import { workingDayOf } from '../placing/dispatch-days';
import type { Packing } from './label-content';

interface Day {
  day: string;
  orders: number;
  products: ToMake[];
}

const MARGIN = 40;
const BOX = { x: MARGIN, width: A4[0] - 2 * MARGIN };

/** The kitchen's plan, for all the days together and for each. Stock goes to the earliest day first. */
export async function planFor(parcels: Packing[]): Promise<{ products: ToMake[]; days: Day[] }> {
  const dayOf = ({ order }: Packing): string => workingDayOf(order.dispatch_date);
  const inOrder = parcels.toSorted((a, b) => dayOf(a).localeCompare(dayOf(b)));
  const planned = await plannedPacksOf(inOrder);
  const productsIn = (some: Packing[]): ToMake[] =>
    kitchenPlanOf(some.flatMap((parcel) => planned.get(parcel) ?? []));
  const days = [...groupBy(inOrder, dayOf)].map(([day, own]) => ({
    day,
    orders: new Set(own.map(({ order }) => order.id)).size,
    products: productsIn(own),
  }));
  return { products: productsIn(inOrder), days };
}

/** Each day starts a page, so that each can go to the kitchen by itself. */
export async function preparationPdf(parcels: Packing[]): Promise<Buffer> {
  const { days } = await planFor(parcels);
  return makePdf('Preparation list', (pdf) => days.forEach((day) => drawDay(pdf, day)));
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
  const hasStock = products.some(({ inStock }) => inStock);
  const amounts = hasStock ? ['Ordered', 'In stock', 'To make'] : ['To prepare'];
  drawTable(pdf, {
    ...BOX,
    y: startPage(),
    size: 12,
    columns: [
      { head: 'Product' },
      { head: 'Packs', width: hasStock ? 100 : 130 },
      ...amounts.map((head) => ({ head, width: hasStock ? 76 : 130, align: 'right' as const })),
    ],
    rows: products.map(({ name, nameTa, packs, total, inStock, toMake }) => [
      `${name}\n${nameTa}`,
      packs.map(({ pack, quantity }) => `${quantity} × ${legiblePack(pack)}`).join('\n'),
      ...(hasStock ? [total, inStock, toMake || 'Nothing'] : [total]),
    ]),
    foot: [
      'Packs in all',
      String(countPacks(products.flatMap(({ packs }) => packs))),
      ...amounts.map(() => ''),
    ],
    bottom: A4[1] - MARGIN,
    nextPage: startPage,
  });
}
