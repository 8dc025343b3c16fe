import { IMPORT_FIELDS, type ImportField } from '@porunai/domain/catalogue/import-fields';
import { columnLetter } from '../files/grid';
import { headingKey, meaningOf } from './headings';
import type { FieldColumns } from './layout';
import { excerpt, listed, fileError } from '../issues';
import type { Column, Table } from './table';

/** The owner's mapping. A field with null is not to be read, and one left out is found by its heading. */
export interface Mapping {
  columns: Map<ImportField, string | null>;
  isPaise: boolean;
}

const OTHER_NAMES: Record<string, ImportField> = { quantity: 'stock', value: 'size', label: 'variant' };

function fieldOf(name: string): ImportField {
  const key = headingKey(name);
  const meant = Object.hasOwn(OTHER_NAMES, key) ? OTHER_NAMES[key] : meaningOf(name)?.field;
  const field =
    IMPORT_FIELDS.find((one) => one.toLowerCase() === key) ?? IMPORT_FIELDS.find((one) => one === meant);
  if (field) return field;
  throw fileError('mappingField', { field: excerpt(name), fields: IMPORT_FIELDS.join(', ') });
}

export function mappingOf(sent: Record<string, unknown> = {}): Mapping {
  const mapping: Mapping = { columns: new Map(), isPaise: false };
  for (const [name, value] of Object.entries(sent)) {
    if (value === undefined) continue;
    const text = value === null || value === false ? '' : String(value).trim();
    const saysPaise = /^(prices?)?(in)?paise$/.test(headingKey(name));
    if (saysPaise && /^(true|false|)$/.test(text)) mapping.isPaise ||= text === 'true';
    else if (headingKey(name) === 'priceunit' && /^(paise|rupees)$/i.test(text))
      mapping.isPaise ||= /^p/i.test(text);
    else {
      mapping.columns.set(saysPaise ? 'price' : fieldOf(name), text || null);
      mapping.isPaise ||= saysPaise;
    }
  }
  return mapping;
}

export function namedColumn(table: Table, name: string): Column | undefined {
  const key = headingKey(excerpt(name));
  const tests: ((column: Column) => boolean)[] = [
    (column) => column.name === name,
    (column) => key !== '' && headingKey(column.name) === key,
    (column) => columnLetter(column.index) === name.replace(/^column /i, '').toUpperCase(),
  ];
  return tests.flatMap((test) => table.columns.find(test) ?? [])[0];
}

/** The mapping's columns, and for the other fields those that were recognised and are still free. */
export function mappedColumns<Field extends string>(
  table: Table,
  fields: readonly Field[],
  columns: Map<Field, string | null>,
  recognised: Partial<Record<Field, Column>>,
): Partial<Record<Field, Column>> {
  const taken = new Map<Column, Field>();
  for (const [field, name] of columns) {
    if (name === null) continue;
    const column = namedColumn(table, name);
    const names = table.columns.map((one) => one.name);
    if (!column) throw fileError('mappingColumn', { field, column: excerpt(name), columns: listed(names) });
    const other = taken.get(column);
    if (other) throw fileError('mappingTwice', { field, other, column: column.name });
    taken.set(column, field);
  }
  for (const field of fields) {
    const column = recognised[field];
    if (column && !columns.has(field) && !taken.has(column)) taken.set(column, field);
  }
  return Object.fromEntries([...taken].map(([column, field]) => [field, column])) as Partial<
    Record<Field, Column>
  >;
}

export function mappedFields(table: Table, { columns }: Mapping, recognised: FieldColumns): FieldColumns {
  return mappedColumns(table, IMPORT_FIELDS, columns, recognised);
}
