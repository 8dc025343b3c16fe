import { IMPORT_FIELDS, IMPORT_HEADINGS, type ImportField } from '@porunai/domain/catalogue/import-fields';
import type { Values } from '@porunai/domain/i18n/template';
import { textOf } from '../files/grid';
import type { ListField } from '../table/heading-aliases';
import { unusedColumns, type FieldColumns, type Layout } from '../table/layout';
import { attempt, type IssueKey } from '../issues';
import { sizeIn, unitIn } from '../cells/sizes';
import { headingKey } from '../table/headings';
import { topicOf } from '../table/unread-columns';
import { isFigure, type Column, type Table } from '../table/table';

/** Why the headings alone don't settle how to read a list. */
export interface Ambiguity {
  key: IssueKey;
  column?: Column;
  values?: Values;
  /** A mapping that names this field settles it. */
  fields: ImportField[];
}

/** The rank of Amount and Cost. */
const LOOSEST_PRICE = 3;

function mostly(column: Column, isSo: (text: string) => unknown): boolean {
  return column.samples.filter(isSo).length * 2 > column.samples.length;
}

function holdsSizes(column: Column): boolean {
  return mostly(column, (text) => attempt(() => sizeIn(text, column.meaning?.unit)));
}

/** What a column holds can outrank its heading: of Pack and Weight, the one with sizes in it is the size. */
function rankOf(column: Column, field: ListField): number {
  const rank = column.meaning?.rank ?? 0;
  if (column.samples.length === 0) return rank + 20;
  const isOdd = field === 'size' ? !holdsSizes(column) : field === 'name' && mostly(column, isFigure);
  return isOdd ? rank + 10 : rank;
}

function meaning(table: Table, field: ListField): Column[] {
  return table.columns
    .filter((column) => column.meaning?.field === field)
    .sort((a, b) => rankOf(a, field) - rankOf(b, field));
}

function rivalColumns(table: Table, field: ImportField, [best, ...others]: Column[]): Ambiguity[] {
  const rival = others.find(
    (other) =>
      best &&
      rankOf(other, field) === rankOf(best, field) &&
      table.rows.some(({ cells }) => textOf(cells[other.index]) !== textOf(cells[best.index])),
  );
  if (!best || !rival || field === 'pictures' || field === 'barcode') return [];
  const values = { column: best.name, other: rival.name, field: IMPORT_HEADINGS[field].toLowerCase() };
  return [{ key: 'twoColumns', column: rival, values, fields: [field] }];
}

/** Qty is the size in some lists, and the stock in others. */
function placeQuantity(column: Column, fields: FieldColumns): Ambiguity[] {
  const { size, unit, stock } = fields;
  const units = unit?.samples.map(unitIn) ?? [];
  const isWeighed = units.some((one) => one === 'kg' || one === 'l');
  if (size) fields.stock ??= column;
  else if (holdsSizes(column) || units.includes('g') || units.includes('ml') || (stock && unit))
    fields.size = column;
  else if (isWeighed || stock)
    return [{ key: 'quantityColumn', column, values: { column: column.name }, fields: ['size', 'stock'] }];
  else fields.stock = column;
  return [];
}

/** Columns such as 250 g, 500 g and 1 kg, each with that size's price. */
export function sizePriceColumns(table: Table, fields: FieldColumns): Column[] {
  return fields.price || fields.size
    ? []
    : unusedColumns(table, fields).filter(({ meaning }) => meaning?.priceOf);
}

function hasPrices(table: Table, fields: FieldColumns): boolean {
  return Boolean(fields.price ?? fields.mrp ?? fields.listPrice ?? sizePriceColumns(table, fields)[0]);
}

/** Figures under a heading that speaks of stock or tax are none, also where that heading is in a lower row. */
function mayHoldPrices(column: Column): boolean {
  const headings = [column.key, ...column.samples.slice(0, 3).map(headingKey)];
  const isOther = (key: string): boolean => ['stock', 'reorder', 'tax'].includes(topicOf(key) ?? '');
  return (
    mostly(column, isFigure) && (headings.some((key) => /price|rate/.test(key)) || !headings.some(isOther))
  );
}

/** A start for the mapping step: the first column of words, of sizes and of figures. */
export function guessedFields(table: Table, known: FieldColumns): FieldColumns {
  const fields = { ...known };
  const counts = (column: Column): boolean => column.samples.every((text, at) => Number(text) === at + 1);
  const free = (): Column[] =>
    unusedColumns(table, fields).filter((column) => column.meaning?.field !== 'ignored' && !counts(column));
  fields.size ??= free().find(holdsSizes);
  fields.name ??= free().find((column) =>
    mostly(column, (text) => /^[^\d]{3}/.test(text) && /\p{L}/u.test(text) && !/^[A-Z]+-?\d+$/.test(text)),
  );
  if (!hasPrices(table, fields)) fields.price = free().find(mayHoldPrices);
  return fields;
}

/** Reads a plain list's headings, or the shop's own. */
export function listLayout(table: Table): Layout & { ambiguities: Ambiguity[] } {
  const fields: FieldColumns = {};
  const ambiguities: Ambiguity[] = [];
  for (const field of IMPORT_FIELDS) {
    const columns = meaning(table, field);
    if (columns[0]) fields[field] = columns[0];
    ambiguities.push(...rivalColumns(table, field, columns));
  }
  const move = (from: ImportField, to: ImportField): void => {
    fields[to] = fields[from];
    delete fields[from];
  };
  // On a bill the name is headed Description, and Item may be a number. Beside SKU, it is what it says.
  const hasName = fields.name && (fields.name.meaning?.rank === 0 || !mostly(fields.name, isFigure));
  const isShort = fields.description && mostly(fields.description, (text) => text.length < 60);
  if (!hasName && isShort && fields.sku?.key !== 'sku') move('description', 'name');
  if (!fields.name && !fields.sku && fields.nameTa) move('nameTa', 'name');
  if (!fields.size && fields.unit && holdsSizes(fields.unit)) move('unit', 'size');
  if (
    fields.size &&
    !fields.unit &&
    !holdsSizes(fields.size) &&
    meaning(table, 'quantity')[0] &&
    mostly(fields.size, unitIn)
  )
    move('size', 'unit');

  // Beside an MRP, Cost is what the seller paid. Beside a quantity, Amount may be for all of it.
  const isLoose = fields.price?.meaning?.rank === LOOSEST_PRICE;
  if (
    isLoose &&
    (fields.mrp || fields.listPrice || meaning(table, 'quantity').some((column) => !holdsSizes(column)))
  )
    delete fields.price;
  if (!fields.stock && fields.onSale && mostly(fields.onSale, (text) => /stock|sold/i.test(text)))
    move('onSale', 'stock');

  // Tax type may also be IGST, or Taxable.
  if (
    fields.includesGst?.meaning?.rank &&
    !mostly(fields.includesGst, (text) => /incl|excl|with/i.test(text))
  )
    delete fields.includesGst;

  const [offer] = meaning(table, 'offerPrice');
  if (offer && fields.price) move('price', 'listPrice');
  if (offer) fields.price = offer;
  const [quantity] = meaning(table, 'quantity');
  if (quantity) ambiguities.push(...placeQuantity(quantity, fields));

  const unread = unusedColumns(table, fields).filter(({ meaning }) => meaning?.field !== 'ignored');
  // Without a price, unread figures may well be the prices.
  const mayHidePrices = !hasPrices(table, fields) && unread.some(mayHoldPrices);
  const saysTooLittle = Object.keys(fields).length < 2 && !hasPrices(table, fields);
  if (!(fields.name ?? fields.sku) || mayHidePrices || saysTooLittle)
    ambiguities.unshift({ key: 'needsMapping', fields: IMPORT_FIELDS });
  const isOwn = Boolean(
    fields.exportCode ??
      fields.exportedStock ??
      (fields.handle?.key === 'slug' && fields.onSale?.key === 'onsale' ? true : undefined),
  );
  return { format: isOwn ? 'porunai' : 'list', fields, ambiguities };
}
