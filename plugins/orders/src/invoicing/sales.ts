import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { groupBy } from '@porunai/domain/group-by';
import { formatPhone } from '@porunai/domain/identity/phone';
import type { Paise } from '@porunai/domain/money/paise';
import { shareOut, sumOf } from '@porunai/domain/money/tax';
import { hasRecipients } from '@porunai/domain/orders/recipients/parts';
import { lineIdOf } from '@porunai/domain/orders/state';
import type { Sale } from '@porunai/invoices/service';
import { fillingNote } from '../boxes/contents';
import type { LoadedOrder } from '../lifecycle/load';
import { loadedPartsOf } from '../recipients/parts';
import type { LineRow, OrderRow } from '../tables';
import { termsOf } from './remarks';

export function soldLine(
  { number }: OrderRow,
  row: LineRow,
  quantity: number,
  netTotal: Paise,
): Sale['lines'][number] {
  const { sku, price, hsn } = row;
  return {
    lineId: lineIdOf(number, row.position),
    ...{ sku, price, hsn, quantity, netTotal },
    name: packName(row.name, legiblePack(row.pack)) + fillingNote(row),
    nameTa: row.name_ta,
    rate: row.gst_basis_points,
  };
}

function buyerOf(order: OrderRow): Sale['buyer'] {
  return {
    name: order.billing_name ?? order.buyer_name,
    contact: [formatPhone(order.buyer_phone), order.buyer_email].filter(Boolean).join('\n'),
    gstin: order.buyer_gstin,
    billingAddress: order.billing_address,
  };
}

/** The whole order, or one recipient's part, as it stands. */
export function saleOf(loaded: LoadedOrder): Sale {
  const { order } = loaded;
  return {
    reference: order.id,
    orderNumber: order.number,
    buyer: buyerOf(order),
    address: order.is_collected
      ? null
      : {
          name: order.recipient_name,
          street: order.street,
          district: order.district,
          state: order.state,
          postalCode: order.postal_code,
        },
    terms: termsOf(loaded),
    language: order.buyer_language === 'ta' ? 'ta' : 'en',
    deliveryFee: loaded.state.deliveryFee,
    codFee: order.cod_fee,
    lines: loaded.lines
      .filter(({ quantity, removed }) => quantity > removed)
      .map((row) => soldLine(order, row, row.quantity - row.removed, row.net_total)),
  };
}

/** One invoice for the sales of some recipients. Each one's fee is taxed with their own packs. */
export function together(loaded: LoadedOrder, sales: [Sale, ...Sale[]]): Sale {
  return {
    ...sales[0],
    buyer: buyerOf(loaded.order),
    recipients: {
      count: sales.length,
      states: [...new Set(sales.flatMap(({ address }) => address?.state ?? []))].sort(),
    },
    deliveryFee: sumOf(sales, ({ deliveryFee }) => deliveryFee),
    lines: sales.flatMap(({ lines, deliveryFee }) => {
      const shares = shareOut(
        deliveryFee,
        lines.map(({ netTotal, carried }) => carried ?? netTotal),
      );
      return lines.map((line, at) => ({ delivery: shares[at] ?? 0, ...line }));
    }),
  };
}

/** A GSTIN is one place of supply. Without one, each state of an order's recipients is. */
export function placeOfSupplyFor({ buyer_gstin }: OrderRow, state = ''): string {
  return buyer_gstin ?? state;
}

/** An order's first invoices, one for each place of supply. */
export function salesOf(loaded: LoadedOrder): Sale[] {
  if (!hasRecipients(loaded.state)) return [saleOf(loaded)];
  const sales = loadedPartsOf(loaded)
    .map(saleOf)
    .filter(({ lines }) => lines.length > 0);
  const byPlace = groupBy(sales, ({ address }) => placeOfSupplyFor(loaded.order, address?.state));
  return [...byPlace.values()].map((own, at) => ({ ...together(loaded, own), part: at + 1 }));
}
