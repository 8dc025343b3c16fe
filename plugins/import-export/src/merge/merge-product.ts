import type { StoredPack, StoredProduct } from '@porunai/catalogue/service';
import type { ImportField } from '@porunai/domain/catalogue/import-fields';
import { packLabel, PRINTED_FIELDS } from '@porunai/domain/catalogue/pack';
import type { CellLocation, ParsedPack, ParsedProduct } from '../parse/parsed-file';
import { labelOf } from '../plan/pack-matching';
import type { PlanContext } from '../plan/plan';
import { handleOf } from '../plan/product-matching';
import { addedSku, exportedSku } from './baselines';
import {
  cellKey,
  digestOf,
  fileValues,
  hashOf,
  packValues,
  productValues,
  type Digests,
  type PackField,
  type ProductField,
  type Values,
} from './cells';
import { DELETED, inWords, type Conflict } from './conflicts';
import type { Snapshot } from './snapshots';
import { verdictOf } from './verdict';

/** One product's rows, being compared with its export and with the shop. */
export interface Merge {
  snapshot: Snapshot;
  isGuessed: boolean;
  /** The owner added the product to the file. */
  isAdded: boolean;
  context: PlanContext;
  /** Nothing if it has been deleted. */
  product: StoredProduct | undefined;
  conflicts: Conflict[];
  /** The cells that the shop still has from this export's earlier imports. */
  imported: Digests;
  keepsNewer: boolean;
}

type Rows = ParsedProduct | ParsedPack;

function fieldsOf(values: Values): ImportField[] {
  return Object.keys(values) as ImportField[];
}

function placeOf(rows: Rows, field: ImportField = 'name'): CellLocation {
  const cells: Partial<Record<ImportField, CellLocation | CellLocation[]>> = rows;
  const [cell] = [cells[field]].flat();
  return { row: cell?.row ?? rows.row, column: cell?.column ?? '' };
}

/** True if the owner has chosen the file's side. */
function ask(merge: Merge, about: string, conflict: Omit<Conflict, 'id'>): boolean {
  const id = hashOf(`${merge.snapshot.productId} ${about}`);
  const answer = merge.context.choices.answers?.[id];
  merge.conflicts.push({ ...conflict, id, answer });
  return answer === 'file';
}

/** Whether the file's value of these fields is to be written. */
function takesFile(
  merge: Merge,
  rows: Rows,
  fields: ImportField[],
  file: Values,
  shop: Values,
  pack?: StoredPack,
  sku = '',
): boolean {
  const { snapshot, product, isGuessed } = merge;
  const keys = fields.map((field) => cellKey(sku, field));
  const digests = (values: Values): string[] => fields.map((field) => digestOf(field, values[field]));
  const [inFile, inShop, exported] = [
    digests(file),
    digests(shop),
    keys.map((key) => snapshot.cells[key] ?? ''),
  ];
  const written = keys.map((key) => snapshot.imported?.cells[key]);
  // A picture's name changes as it is stored, so there only the revision tells that nobody has edited it since.
  const isOurs = written.map(
    (digest, at) =>
      digest !== undefined && (digest === inShop[at] || snapshot.imported?.revision === product?.revision),
  );
  const sides = { exported: String(exported), file: String(inFile), shop: String(inShop) };
  const isImported =
    isOurs.includes(true) && keys.every((_, at) => isOurs[at] || inShop[at] === exported[at]);
  const taken = keys.map((key) => snapshot.imported?.taken?.[key]);
  const isRepeated =
    taken.some((digest) => digest !== undefined) &&
    inFile.every((digest, at) => digest === (taken[at] ?? exported[at]));
  const verdict = verdictOf({ ...sides, isImported, isRepeated, isGuessed });
  const isTaken =
    verdict === 'ask'
      ? ask(merge, `${keys} ${sides.shop} ${sides.file}`, {
          ...placeOf(rows, fields.at(-1)),
          ...{ name: product?.name ?? '', pack: pack ? labelOf(pack) : '', ...inWords(fields, shop, file) },
        })
      : verdict !== 'shop';
  merge.keepsNewer ||= verdict === 'shop';
  for (const [at, key] of keys.entries()) if (isOurs[at]) merge.imported[key] = inShop[at] ?? '';
  return isTaken;
}

function isEdited({ cells }: Snapshot, sku: string, values: Values): boolean {
  return fieldsOf(values).some(
    (field) => digestOf(field, values[field]) !== (cells[cellKey(sku, field)] ?? ''),
  );
}

function isPackEdited(pack: ParsedPack, snapshot: Snapshot): boolean {
  const sku = exportedSku(pack, snapshot);
  const isRecounted = pack.stock && pack.exportedStock && pack.stock.value !== pack.exportedStock.value;
  // A row may have been added again on purpose, so it counts as an edit here.
  return (
    !sku || Boolean(isRecounted || addedSku(pack, snapshot)) || isEdited(snapshot, sku, fileValues(pack))
  );
}

/** What was deleted after the export stays so, unless the file has changed it and the owner wants it back. */
function bringsBack(merge: Merge, wasEdited: boolean, row: number, name: string, pack = ''): boolean {
  if (!wasEdited && !merge.isGuessed) {
    merge.keepsNewer = true;
    return false;
  }
  return ask(merge, `${pack} deleted`, {
    row,
    column: '',
    name,
    pack,
    field: '',
    shop: DELETED,
    file: 'Add it again',
  });
}

function mergePack(merge: Merge, parsed: ParsedPack, product: StoredProduct): ParsedPack[] {
  const sku = exportedSku(parsed, merge.snapshot);
  if (!sku || parsed.isRefused) return [parsed];
  const pack = product.packs.find((one) => one.sku === merge.context.shop.packByCode(sku)?.sku);
  if (!pack) {
    const label = parsed.size ? packLabel({ ...parsed.size.value, variant: parsed.variant?.value }) : sku;
    return bringsBack(merge, isPackEdited(parsed, merge.snapshot), parsed.row, product.name ?? '', label)
      ? [parsed]
      : [];
  }
  const [file, shop] = [fileValues(parsed), packValues(pack)];
  // A price, an MRP and a barcode are for one size, so where the sizes differ they stand or fall together.
  const isTied =
    'price' in file && 'size' in file && digestOf('size', file.size) !== digestOf('size', shop.size);
  const tied: ImportField[] = isTied
    ? ['size', ...PRINTED_FIELDS.filter((field) => field in file), 'price']
    : [];
  const groups = [tied, ...fieldsOf(file).flatMap((field) => (tied.includes(field) ? [] : [[field]]))];
  const merged = { ...parsed, sku: parsed.sku ?? { ...placeOf(parsed, 'size'), value: sku } };
  for (const fields of groups)
    if (fields.length > 0 && !takesFile(merge, parsed, fields, file, shop, pack, sku))
      for (const field of fields) delete merged[field as PackField];
  return [merged];
}

/** The slug that the product has now finds it, whatever else was renamed. */
export function withHandle(parsed: ParsedProduct, { slug, documentId }: StoredProduct): ParsedProduct {
  return { ...parsed, handle: parsed.handle ?? { ...placeOf(parsed, 'handle'), value: slug ?? documentId } };
}

/** The rows without the cells that would undo newer work. Nothing for a product that stays deleted. */
export function mergeProduct(merge: Merge, parsed: ParsedProduct): ParsedProduct | undefined {
  const { product, snapshot, context } = merge;
  const file = fileValues(parsed);
  if (!product) {
    const wasEdited =
      merge.isAdded ||
      isEdited(snapshot, '', file) ||
      parsed.packs.some((pack) => isPackEdited(pack, snapshot));
    return bringsBack(merge, wasEdited, parsed.row, parsed.name?.value ?? handleOf(parsed) ?? '')
      ? parsed
      : undefined;
  }
  const shop = productValues(product);
  for (const kind of ['category', 'district'] as const) {
    const typed = parsed[kind]?.value;
    // Sweet is Sweets. But what was exported stays as it is, though its group may have another name by now.
    if (typed && isEdited(snapshot, '', { [kind]: typed }))
      file[kind] = context.findGroup(kind, typed)?.name ?? typed;
  }
  const merged = { ...parsed, packs: parsed.packs.flatMap((pack) => mergePack(merge, pack, product)) };
  for (const field of fieldsOf(file) as ProductField[]) {
    if (takesFile(merge, parsed, [field], file, shop)) continue;
    if (field === 'pictures') merged.pictures = [];
    else delete merged[field];
  }
  return withHandle(merged, product);
}
