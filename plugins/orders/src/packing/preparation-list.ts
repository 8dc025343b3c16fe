import { formatIndiaTime } from '@porunai/domain/india-time';
import { legiblePack } from '@porunai/domain/pack';
import { countPacks, preparationOf, type ToPrepare } from '@porunai/domain/preparation';
import { now } from '@porunai/kit/clock';
import { A4, makePdf } from '@porunai/kit/pdf';
import { drawTable } from '@porunai/kit/pdf-table';
import { write } from '@porunai/kit/pdf-text';
import { settings } from '@porunai/kit/settings';
import type { Parcel } from './parcels';

const MARGIN = 40;
const BOX = { x: MARGIN, width: A4[0] - 2 * MARGIN };

export function toPrepareFor(parcels: Parcel[]): ToPrepare[] {
  const sold = parcels.flatMap(({ lines }) => lines);
  return preparationOf(sold.map((line) => ({ ...line, productId: line.product_id, nameTa: line.name_ta })));
}

export function preparationPdf(parcels: Parcel[]): Promise<Buffer> {
  const products = toPrepareFor(parcels);
  const orders = parcels.length === 1 ? '1 order' : `${parcels.length} orders`;
  return makePdf('Preparation list', (pdf) => {
    const startPage = (): number => {
      pdf.addPage({ size: A4, margin: 0 });
      const y = write(pdf, 'Preparation list', { ...BOX, y: MARGIN, size: 18, isBold: true });
      const about = [settings().shopName, orders, formatIndiaTime(now().toISOString())].join(' · ');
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
  });
}
