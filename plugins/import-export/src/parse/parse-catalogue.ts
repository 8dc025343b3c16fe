import { isBillingProgram, type ImportFormat } from '@porunai/domain/catalogue/import-fields';
import type { ParsedFile, ParsedProduct, ParseOptions } from './parsed-file';
import { readGrids } from './files/read-grids';
import type { Grid } from './files/grid';
import type { FieldColumns, Layout } from './table/layout';
import { productIn } from './entry';
import { billedProductReader, billingProgramOf, withoutInactiveSizes } from './formats/billing-programs';
import { listEntries, listReading, type ProductReader } from './formats/price-list';
import { guessedFields, listLayout, type Ambiguity } from './formats/price-list-layout';
import { mappedFields, mappingOf, type Mapping } from './table/mapping';
import { productRows } from './table/product-rows';
import type { Row } from './table/row';
import { groupIntoProducts } from './group-rows';
import { excerpt, listed, createIssueLog, fileError, type IssueLog } from './issues';
import { shopifyEntries, shopifyLayout } from './formats/shopify';
import { tallyProductReader, tallyTable, warnOfTallyPrices } from './formats/tally';
import { tableOf, type Table } from './table/table';
import { warnOfUnread } from './table/unread-columns';
import { wooEntries, wooLayout } from './formats/woocommerce';

const SAMPLES_SHOWN = 3;

interface Reading {
  table: Table;
  layout: Layout;
  ambiguities: Ambiguity[];
}

function asList(table: Table, format?: ImportFormat): Reading {
  const { ambiguities, ...layout } = listLayout(table);
  return { table, ambiguities, layout: { ...layout, format: format ?? layout.format } };
}

function recognised(grid: Grid, mapping: Mapping): Reading {
  const summary = tallyTable(grid);
  if (summary) return asList(summary, 'tally');
  const table = tableOf(
    grid,
    [...mapping.columns.values()].flatMap((name) => name ?? []),
  );
  const layout = shopifyLayout(table) ?? wooLayout(table);
  if (layout) return { table, layout, ambiguities: [] };
  const program = billingProgramOf(table);
  return asList(program?.table ?? table, program?.format);
}

/** The sheet that was asked for. Otherwise the first with a list of products, or failing that the longest. */
function chosenSheet(grids: Grid[], mapping: Mapping, sheet: string | undefined): Reading {
  if (sheet && grids[0]?.sheet !== undefined) {
    const grid = grids.find((one) => one.sheet?.trim().toLowerCase() === sheet.trim().toLowerCase());
    if (grid) return recognised(grid, mapping);
    throw fileError('noSheet', {
      sheet: excerpt(sheet),
      sheets: listed(grids.flatMap((one) => one.sheet ?? [])),
    });
  }
  const shown = grids.some((grid) => !grid.isHidden) ? grids.filter((grid) => !grid.isHidden) : grids;
  const readings = shown.map((grid) => recognised(grid, mapping));
  const named = [...mapping.columns.values()].flatMap((name) => name ?? []);
  const worth = ({ table, ambiguities }: Reading): number => {
    const fits =
      named.length > 0 && named.every((name) => table.columns.some((column) => column.name === name));
    return fits ? 2e6 : ambiguities.length === 0 && table.rows.length > 0 ? 1e6 : table.rows.length;
  };
  return readings.reduce((best, reading) => (worth(reading) > worth(best) ? reading : best));
}

function withMapping({ table, layout, ambiguities }: Reading, mapping: Mapping): Reading {
  const { columns, isPaise } = mapping;
  if (columns.size === 0) return { table, ambiguities, layout: { ...layout, isPaise } };
  const fields = mappedFields(table, mapping, layout.fields);
  const left = ambiguities.filter((ambiguity) => !ambiguity.fields.some((field) => columns.has(field)));
  if (!(fields.name ?? fields.sku ?? fields.handle)) left.unshift({ key: 'needsName', fields: [] });
  return {
    table,
    ambiguities: left,
    layout: { format: layout.format === 'list' ? 'mapped' : layout.format, fields, isPaise },
  };
}

function productReader({ table, layout }: Reading): ProductReader {
  if (layout.format === 'tally') return tallyProductReader(table);
  return isBillingProgram(layout.format) ? billedProductReader(table) : productIn;
}

function listedProducts(reading: Reading, rows: Row[], issues: IssueLog): ParsedProduct[] {
  const { table, layout } = reading;
  const list = listReading(table, layout);
  const top = { row: table.headingRow || 1, column: '' };
  const read = [...Object.values(list.layout.fields), ...list.pictures, ...list.sizePrices];
  const unread = warnOfUnread(table, read, issues).map(({ name }) => name);
  if (unread[0]) issues.warning({ ...top, column: unread[0] }, 'unreadColumns', { columns: listed(unread) });
  if (layout.format === 'tally') warnOfTallyPrices(table, layout, issues);
  if (layout.format === 'zoho' && layout.fields.price && !layout.isBeforeGst && !layout.fields.includesGst)
    issues.warning({ ...top, column: layout.fields.price.name }, 'zohoPrices');
  const entries = listEntries(table, rows, list, productReader(reading));
  const sold = isBillingProgram(layout.format) ? withoutInactiveSizes(entries, layout) : entries;
  return groupIntoProducts(sold, issues, false);
}

function productsIn(reading: Reading, issues: IssueLog, now: Date): ParsedProduct[] {
  const { table, layout } = reading;
  const rows = productRows(table, layout, issues);
  if (layout.format === 'shopify')
    return groupIntoProducts(shopifyEntries(table, rows, layout, issues), issues, true);
  if (layout.format === 'woocommerce')
    return groupIntoProducts(wooEntries(table, rows, layout, issues, now), issues, false);
  return listedProducts(reading, rows, issues);
}

function namesOf(fields: FieldColumns): ParsedFile['mapping'] {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([field, column]) => (column ? [[field, column.name]] : [])),
  );
}

/** From a file's bytes to what it says. `now` decides whether a WooCommerce sale is on. */
export async function parseCatalogue(bytes: Buffer, options: ParseOptions, now: Date): Promise<ParsedFile> {
  const mapping = mappingOf(options.mapping);
  const grids = await readGrids(bytes);
  const reading = withMapping(chosenSheet(grids, mapping, options.sheet), mapping);
  const { table, layout, ambiguities } = reading;
  layout.isBeforeGst = options.pricesBeforeGst;
  const issues = createIssueLog();
  const top = { row: table.headingRow || 1, column: '' };
  const [ambiguity] = ambiguities;
  if (ambiguity)
    issues.problem({ ...top, column: ambiguity.column?.name ?? '' }, ambiguity.key, ambiguity.values);
  const products = ambiguity ? [] : productsIn(reading, issues, now);
  if (!ambiguity && products.length === 0 && issues.all().problems.length === 0)
    issues.problem(top, 'noRows');

  const others = grids.flatMap(({ sheet, isHidden }) =>
    sheet && !isHidden && sheet !== table.sheet ? sheet : [],
  );
  if (others.length > 0)
    issues.warning(top, 'otherSheets', { sheet: table.sheet ?? '', sheets: listed(others) });
  return {
    format: ambiguity ? 'unknown' : layout.format,
    sheets: grids.flatMap(({ sheet }) => sheet ?? []),
    sheet: table.sheet,
    columns: table.columns.map(({ name, samples }) => ({
      name,
      samples: samples.slice(0, SAMPLES_SHOWN).map(excerpt),
    })),
    mapping: namesOf(ambiguity ? guessedFields(table, layout.fields) : layout.fields),
    products,
    ...issues.all(),
  };
}
