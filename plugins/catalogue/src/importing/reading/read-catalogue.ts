import type { CatalogueFile, FileProduct, ReadOptions } from '../catalogue-file';
import { fileGrids } from './file-grids';
import type { Grid } from './grid';
import type { FieldColumns, Layout } from './layout';
import { listEntries, listReading } from './list';
import { guessedFields, listLayout, type Doubt } from './list-layout';
import { mappedFields, mappingOf, type Mapping } from './mapping';
import { productRows } from './product-rows';
import { productsOf } from './products';
import { excerpt, listed, newRemarks, refusedFile, type Remarks } from './remarks';
import { shopifyEntries, shopifyLayout } from './shopify';
import { tableOf, type Table } from './table';
import { wooEntries, wooLayout } from './woocommerce';

const SAMPLES_SHOWN = 3;

interface Reading {
  table: Table;
  layout: Layout;
  doubts: Doubt[];
}

function recognised(grid: Grid, mapping: Mapping): Reading {
  const table = tableOf(
    grid,
    [...mapping.columns.values()].flatMap((name) => name ?? []),
  );
  const known = shopifyLayout(table) ?? wooLayout(table);
  const { doubts, ...layout } = known ? { ...known, doubts: [] } : listLayout(table);
  return { table, layout, doubts };
}

/** The sheet that was asked for. Otherwise the first with a list of products, or failing that the longest. */
function chosenSheet(grids: Grid[], mapping: Mapping, sheet: string | undefined): Reading {
  if (sheet && grids[0]?.sheet !== undefined) {
    const grid = grids.find((one) => one.sheet?.trim().toLowerCase() === sheet.trim().toLowerCase());
    if (grid) return recognised(grid, mapping);
    throw refusedFile('noSheet', {
      sheet: excerpt(sheet),
      sheets: listed(grids.flatMap((one) => one.sheet ?? [])),
    });
  }
  const shown = grids.some((grid) => !grid.isHidden) ? grids.filter((grid) => !grid.isHidden) : grids;
  const readings = shown.map((grid) => recognised(grid, mapping));
  const named = [...mapping.columns.values()].flatMap((name) => name ?? []);
  const worth = ({ table, doubts }: Reading): number => {
    const fits =
      named.length > 0 && named.every((name) => table.columns.some((column) => column.name === name));
    return fits ? 2e6 : doubts.length === 0 && table.rows.length > 0 ? 1e6 : table.rows.length;
  };
  return readings.reduce((best, reading) => (worth(reading) > worth(best) ? reading : best));
}

function withMapping({ table, layout, doubts }: Reading, mapping: Mapping): Reading {
  const { columns, isPaise } = mapping;
  if (columns.size === 0) return { table, doubts, layout: { ...layout, isPaise } };
  const fields = mappedFields(table, mapping, layout.fields);
  const left = doubts.filter((doubt) => !doubt.fields.some((field) => columns.has(field)));
  if (!(fields.name ?? fields.sku ?? fields.handle)) left.unshift({ key: 'needsName', fields: [] });
  return {
    table,
    doubts: left,
    layout: { format: layout.format === 'list' ? 'mapped' : layout.format, fields, isPaise },
  };
}

function productsIn({ table, layout }: Reading, remarks: Remarks, now: Date): FileProduct[] {
  const rows = productRows(table, layout, remarks);
  if (layout.format === 'shopify') return productsOf(shopifyEntries(table, rows, layout), remarks, true);
  if (layout.format === 'woocommerce')
    return productsOf(wooEntries(table, rows, layout, now), remarks, false);
  const reading = listReading(table, layout);
  const read = new Set([...Object.values(reading.layout.fields), ...reading.pictures, ...reading.sizePrices]);
  const unread = table.columns.filter(
    (column) => !read.has(column) && column.samples.length > 0 && column.meaning?.field !== 'ignored',
  );
  if (unread[0]) {
    const columns = listed(unread.map(({ name }) => name));
    remarks.warning({ row: table.headingRow || 1, column: unread[0].name }, 'unreadColumns', { columns });
  }
  return productsOf(listEntries(table, rows, reading), remarks, false);
}

function namesOf(fields: FieldColumns): CatalogueFile['mapping'] {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([field, column]) => (column ? [[field, column.name]] : [])),
  );
}

/** From a file's bytes to what it says. `now` decides whether a WooCommerce sale is on. */
export async function readCatalogue(bytes: Buffer, options: ReadOptions, now: Date): Promise<CatalogueFile> {
  const mapping = mappingOf(options.mapping);
  const grids = await fileGrids(bytes);
  const reading = withMapping(chosenSheet(grids, mapping, options.sheet), mapping);
  const { table, layout, doubts } = reading;
  const remarks = newRemarks();
  const top = { row: table.headingRow || 1, column: '' };
  const [doubt] = doubts;
  if (doubt) remarks.problem({ ...top, column: doubt.column?.name ?? '' }, doubt.key, doubt.values);
  const products = doubt ? [] : productsIn(reading, remarks, now);
  if (!doubt && products.length === 0 && remarks.all().problems.length === 0) remarks.problem(top, 'noRows');

  const others = grids.flatMap(({ sheet, isHidden }) =>
    sheet && !isHidden && sheet !== table.sheet ? sheet : [],
  );
  if (others.length > 0)
    remarks.warning(top, 'otherSheets', { sheet: table.sheet ?? '', sheets: listed(others) });
  return {
    format: doubt ? 'unknown' : layout.format,
    sheets: grids.flatMap(({ sheet }) => sheet ?? []),
    sheet: table.sheet,
    columns: table.columns.map(({ name, samples }) => ({
      name,
      samples: samples.slice(0, SAMPLES_SHOWN).map(excerpt),
    })),
    mapping: namesOf(doubt ? guessedFields(table, layout.fields) : layout.fields),
    products,
    ...remarks.all(),
  };
}
