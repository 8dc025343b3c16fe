import { isBillingProgram } from '@porunai/domain/catalogue/import-fields';
import type { Paise } from '@porunai/domain/money/paise';
import { PACK_TERMS, spacedPackLabel, type PackSize } from '@porunai/domain/catalogue/pack';
import type { ParsedPack, Located } from '../parsed-file';
import { countsIn, otherPriceOf, priceOf, warnOfListPrice } from '../entry';
import { isZero, priceIn } from '../cells/numeric-fields';
import type { Layout } from '../table/layout';
import { CellError } from '../issues';
import type { Row } from '../table/row';
import { isSameSize, oneOf, packIn, sizeIn, unitIn, type SizeAndLabel } from '../cells/sizes';
import type { Column } from '../table/table';
import { termsIn } from '../cells/pack-terms';
import { measuredStockIn, quantityIn } from '../cells/stock';
import { lineIn } from '../cells/text-fields';
import { mrpBeside, shopperPrice } from './before-gst';

/** Under these headings a word is a typo, not a label. */
const WEIGHT_HEADING = /weight|^(net)?wt|volume|எடை/;
const NOT_SOLD = /^(n\/?a|nil|x|×)$/i;

/** One of what the stock is counted in: 1 kg for 12.500 Kgs. */
function stockUnit(row: Row, column: Column | undefined): PackSize | undefined {
  const { word } = quantityIn(row.text(column), column?.decimalSign ?? '.') ?? {};
  return word ? oneOf(word) : undefined;
}

/** A billing program's item is sold by its unit: KILOGRAMS (Kg), or KGS-KILOGRAMS. Tally has that in the stock's cell. */
function billedSize(row: Row, { fields }: Layout, isNamed: boolean): Located<SizeAndLabel> | undefined {
  if (row.text(fields.unit))
    return row.read(fields.unit, (cell) => {
      const words = cell.text.split(/ ?[()-] ?/).filter(Boolean);
      const size = sizeIn(cell.text) ?? words.map(oneOf).find(Boolean);
      if (size) return { size };
      if (words.some(unitIn)) throw new CellError('noAmount');
      if (!isNamed) cell.warnOnce('otherUnit');
      return undefined;
    });
  const size = isNamed ? undefined : stockUnit(row, fields.stock);
  return size && { row: row.number, column: fields.stock?.name ?? '', value: { size } };
}

/** From the size column, the unit column, or both. */
function sizeOf(row: Row, { fields }: Layout): Located<SizeAndLabel> | undefined {
  const { size: column, unit: unitColumn } = fields;
  const unitText = row.text(unitColumn);
  if (!column || !row.text(column)) {
    return row.read(unitColumn, ({ text }) => {
      const size = sizeIn(text) ?? (column ? undefined : oneOf(text));
      if (!size) throw new CellError(unitIn(text) || oneOf(text) ? 'noAmount' : 'notUnit');
      return { size };
    });
  }
  const isBare = !/\p{L}/u.test(row.text(column));
  if (isBare && unitText && !unitIn(unitText)) {
    // 2 boxes, or 1 dozen.
    const each = row.read(unitColumn, ({ text }) => {
      const size = oneOf(text);
      if (!size) throw new CellError('notUnit');
      return size;
    });
    return (
      each &&
      row.read(column, ({ text }) =>
        packIn(`${text} ${each.value.value === 12 ? 'dozen' : each.value.unit}`, undefined, false),
      )
    );
  }
  const unit = unitIn(unitText);
  const takesLabels = !WEIGHT_HEADING.test(column.key);
  const parsed = row.read(column, (cell) => packIn(lineIn(cell), unit ?? column.meaning?.unit, takesLabels));
  // Beside 250 g, "nos" only says that packs are counted. But "kg" may mean that the price is for a kilo.
  const size = parsed?.value.size;
  if (
    size &&
    unit &&
    unit !== 'pcs' &&
    !isBare &&
    unit !== size.unit &&
    !isSameSize(size, { value: 1, unit })
  )
    row.refuse(unitColumn, 'twoUnits', { size: spacedPackLabel(size) });
  return parsed;
}

/** A price, and the size that it is for if the cell or its heading says so: ₹400/kg. */
function ratedPrice(
  row: Row,
  column: Column,
  layout: Layout,
): Located<[Paise, PackSize | undefined]> | undefined {
  return row.read(column, (cell) => {
    const [, text = cell.text, per] = /^(.{1,30}?) ?(?:\/|per )([^/=-]{1,20})$/i.exec(cell.text) ?? [];
    const isTallyRate = layout.format === 'tally' && column.key === 'rate';
    const implied = isTallyRate ? stockUnit(row, layout.fields.stock) : column.meaning?.priceOf;
    const size = per === undefined ? implied : (sizeIn(per) ?? oneOf(per));
    if (per !== undefined && !size) throw new CellError('notPrice');
    return [priceIn({ ...cell, text }, Boolean(layout.isPaise || column.meaning?.isPaise)), size];
  });
}

/** In the shop's own export an MRP is never the price, even once the prices have been deleted from it. */
function priceColumn(row: Row, { fields: { price, mrp, listPrice }, format }: Layout): Column | undefined {
  if (!price) return format === 'porunai' || row.text(listPrice) ? listPrice : (mrp ?? listPrice);
  const hasNoOffer = price.meaning?.field === 'offerPrice' && (!row.text(price) || isZero(row.text(price)));
  return (hasNoOffer && (listPrice ?? mrp)) || price;
}

/** The pack of a list's row, or none if it speaks only of the product. `named` is a size found in the name. */
export function listPack(
  row: Row,
  layout: Layout,
  named: Located<PackSize> | undefined,
  gstPercent: number | undefined,
): ParsedPack[] {
  const { fields } = layout;
  const isBilled = isBillingProgram(layout.format) && !row.text(fields.size);
  const sized = isBilled ? billedSize(row, layout, Boolean(named)) : sizeOf(row, layout);
  const column = priceColumn(row, layout);
  const rated = column && ratedPrice(row, column, layout);
  const [price, per] = rated?.value ?? [];

  // A unit column's "nos" says less than the name's 250 g.
  const isOnlyCounted = !row.text(fields.size) && sized?.value.size?.unit === 'pcs';
  const stated =
    sized?.value.size && !(isOnlyCounted && named) ? { ...sized, value: sized.value.size } : named;
  const size = stated ?? (rated && per && { ...rated, value: per });
  if (named && size && !isSameSize(named.value, size.value))
    row.refuse(fields.unit, 'twoUnits', { size: spacedPackLabel(named.value) });
  const isPerPack = per?.unit === 'pcs' && per.value === 1 && size?.value.unit !== 'pcs';
  if (per && size && !isPerPack && !isSameSize(per, size.value))
    row.refuse(column, 'pricePer', { per: spacedPackLabel(per), size: spacedPackLabel(size.value) });

  const variant = row.read(fields.variant, lineIn);
  const labels = [sized?.value.label, variant?.value].filter(Boolean).join(' / ');
  const labelled = variant ?? sized;
  const listPrice = column === fields.price ? otherPriceOf(row, fields.listPrice, layout) : undefined;
  const paid = shopperPrice(
    row,
    layout,
    column,
    rated && price ? { ...rated, value: price } : undefined,
    gstPercent,
  );
  if (!paid.isBeforeGst) warnOfListPrice(row, layout, paid.price, listPrice);
  const hasMrp = fields.price || column !== fields.mrp;
  const pack: ParsedPack = {
    ...countsIn(row, layout, isBilled ? (cell) => measuredStockIn(cell, size?.value) : undefined),
    ...paid,
    ...(hasMrp && mrpBeside(row, layout, Boolean(paid.isBeforeGst) || paid.price?.value !== price)),
    size,
    variant: labels && labelled ? { ...labelled, value: labels } : undefined,
  };
  const packColumns = [
    fields.sku,
    fields.size,
    fields.unit,
    fields.variant,
    fields.price,
    fields.listPrice,
    fields.mrp,
    fields.barcode,
    fields.stock,
    ...PACK_TERMS.map((term) => fields[term]),
  ];
  return named || packColumns.some((one) => row.text(one)) ? [pack] : [];
}

/** A pack for each of the columns 250 g, 500 g, 1 kg that has a price in this row. */
export function packsBySize(
  row: Row,
  layout: Layout,
  columns: Column[],
  gstPercent: number | undefined,
): ParsedPack[] {
  const variant = row.read(layout.fields.variant, lineIn);
  const terms = termsIn(row, layout);
  return columns.flatMap((column) => {
    const [text, size] = [row.text(column), column.meaning?.priceOf];
    if (!size || !text || NOT_SOLD.test(text) || isZero(text)) return [];
    const place = { row: row.number, column: column.name };
    return {
      ...terms,
      row: row.number,
      variant,
      size: { ...place, value: size },
      ...shopperPrice(row, layout, column, priceOf(row, column, layout), gstPercent),
    };
  });
}
