import { boxFieldsOf, findPackOnSale, type PackOnSale } from '@porunai/catalogue/service';
import type { BoxFields } from '@porunai/domain/api/customers/packs';
import { contentsText } from '@porunai/domain/catalogue/box';
import type { PackCount } from '@porunai/domain/catalogue/pack';
import { contentsKey } from '@porunai/domain/orders/cart';
import type { FrozenPack } from '../tables';

// A box's line keeps what the box held when it was sold, so editing the box changes no order.

export type FrozenContent = FrozenPack & { quantity: number };

export function frozenContents({ contents }: Pick<FrozenPack, 'contents'>): FrozenContent[] | undefined {
  return contents ? JSON.parse(contents) : undefined;
}

/** What one unit of a line is made of: a box's contents, or else the pack itself. Stock and the kitchen go by these. */
export function packsIn(row: FrozenPack): FrozenContent[] {
  return frozenContents(row) ?? [{ ...row, quantity: 1 }];
}

/** Lines, with each box replaced by what it holds. */
export function unboxed<Row extends FrozenContent>(rows: Row[]): Row[] {
  return rows.flatMap(
    (row) =>
      frozenContents(row)?.map((pack) => ({ ...row, ...pack, quantity: pack.quantity * row.quantity })) ??
      row,
  );
}

export function fillingOf(row: FrozenPack): PackCount[] | undefined {
  return row.is_filled ? packsIn(row).map(({ sku, quantity }) => ({ sku, quantity })) : undefined;
}

/** Follows a filled box's name, to tell it from one that is filled otherwise. Like fillings read alike. */
export function fillingNote(row: FrozenPack): string {
  if (!row.is_filled) return '';
  const filling = packsIn(row).toSorted((a, b) => a.sku.localeCompare(b.sku, 'en'));
  return ` [${contentsText(filling.map((one) => ({ ...one, weight: one.pack })))}]`;
}

export function contentsKeyOf(row: FrozenPack): string | undefined {
  return contentsKey(frozenContents(row)) || undefined;
}

/** A line's pack as it is sold today, unless it has left the shop or now holds something else. */
export function stillOnSale(row: FrozenPack): PackOnSale | undefined {
  const pack = findPackOnSale({ sku: row.sku, filling: fillingOf(row) });
  return pack && !pack.boxFault && pack.contentsKey === contentsKeyOf(row) ? pack : undefined;
}

/** In the request's language. */
export function servedBox(row: FrozenPack): BoxFields {
  const contents = frozenContents(row)?.map((one) => ({ ...one, nameTa: one.name_ta, label: one.pack }));
  return boxFieldsOf({ contents, filling: fillingOf(row) });
}
