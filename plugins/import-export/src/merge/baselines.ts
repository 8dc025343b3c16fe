import type { ParsedFile, ParsedPack, ParsedProduct } from '../parse/parsed-file';
import { indexBy } from '../index-by';
import { handleOf, partOf } from '../plan/product-matching';
import type { ShopState } from '../plan/shop-state';
import { withAddedProducts } from './added-products';
import { cellKey, digestOf, fileValues, type Values } from './cells';
import { findSnapshots, type Baseline, type Snapshot } from './snapshots';

/** What an added row is known by. */
export function rowKey({ sku, size, variant }: ParsedPack): string {
  if (sku) return `sku ${sku.value.toLowerCase()}`;
  return `size ${digestOf('size', size?.value)} ${digestOf('variant', variant?.value)}`;
}

export function addedSku(pack: ParsedPack, snapshot: Snapshot | undefined): string | undefined {
  return snapshot?.imported?.addedSkus?.[rowKey(pack)];
}

/** Which of the export's packs a row is: by its SKU or, without one, by its size and variant. */
export function exportedSku(pack: ParsedPack, snapshot: Snapshot): string | undefined {
  const [{ sku, size, variant }, { cells }, added] = [pack, snapshot, addedSku(pack, snapshot)];
  if (added) return added;
  if (sku && Object.hasOwn(cells, cellKey(sku.value, 'size'))) return sku.value;
  const skus = Object.keys(cells).flatMap((key) => /^(.+) size$/.exec(key)?.[1] ?? []);
  if (sku) return skus.find((one) => one.toLowerCase() === sku.value.toLowerCase());
  return skus.find(
    (one) =>
      cells[cellKey(one, 'size')] === digestOf('size', size?.value) &&
      (cells[cellKey(one, 'variant')] ?? '') === digestOf('variant', variant?.value),
  );
}

/** A row that was copied to make another product has the code too, but neither the slug nor the SKU. */
function isAbout(parsed: ParsedProduct, pack: ParsedPack, snapshot: Snapshot): boolean {
  if (handleOf(parsed) === snapshot.slug || (pack.sku && exportedSku(pack, snapshot))) return true;
  return !parsed.handle && !pack.sku && digestOf('name', parsed.name?.value) === snapshot.cells.name;
}

function byCode(parsed: ParsedProduct, snapshots: Map<string, Snapshot>): Baseline[] {
  const snapshotAt = new Map(
    parsed.packs.flatMap((pack) => {
      const snapshot = snapshots.get(pack.exportCode?.value ?? '');
      return snapshot && isAbout(parsed, pack, snapshot) ? [[pack.row, snapshot]] : [];
    }),
  );
  const found = [...new Set(snapshotAt.values())];
  if (found.length < 2) return [{ parsed, snapshot: found[0] }];
  // Rows pasted from two exports, or namesakes without their slugs. Each row is compared with its own.
  return found.map((snapshot) => ({
    snapshot,
    parsed: partOf(parsed, (row) => (snapshotAt.get(row) ?? found[0]) === snapshot),
  }));
}

function countOfSame(parsed: ParsedProduct, snapshot: Snapshot): number {
  const same = (sku: string, values: Values): number =>
    (Object.keys(values) as (keyof Values)[]).filter(
      (field) => snapshot.cells[cellKey(sku, field)] === digestOf(field, values[field]),
    ).length;
  return parsed.packs.reduce(
    (sum, pack) => sum + same(exportedSku(pack, snapshot) ?? '?', fileValues(pack)),
    same('', fileValues(parsed)),
  );
}

function byBestFit(parsed: ParsedProduct, candidates: Snapshot[], shop: ShopState): Baseline {
  const owner = shop.bySlug.get(handleOf(parsed) ?? '');
  const [best] = candidates
    .filter(({ productId }) => !owner || productId === owner.documentId)
    .map((snapshot) => ({ snapshot, same: countOfSame(parsed, snapshot) }))
    .sort((one, other) => other.same - one.same);
  return { parsed, snapshot: best?.snapshot, isGuessed: true };
}

/** Another shop's codes are unknown here, so its rows have no snapshot. */
export async function findBaselines(
  { format, products, mapping }: ParsedFile,
  shop: ShopState,
): Promise<Baseline[]> {
  if (format !== 'porunai') return products.map((parsed) => ({ parsed }));
  if (mapping.exportCode) {
    const codes = products.flatMap(({ packs }) => packs.flatMap(({ exportCode }) => exportCode?.value ?? []));
    const snapshots = new Map(
      (await findSnapshots('code', codes)).map((snapshot) => [snapshot.code, snapshot]),
    );
    const baselines = products.flatMap((parsed) => byCode(parsed, snapshots));
    // The export of an empty shop has no codes.
    return snapshots.size > 0 || codes.length === 0 ? withAddedProducts(baselines, shop) : baselines;
  }
  const slugs = products.flatMap((parsed) => handleOf(parsed) ?? []);
  const bySlug = indexBy(await findSnapshots('slug', slugs), ({ slug }) => slug);
  const baselines = products.map((parsed) =>
    byBestFit(parsed, bySlug.get(handleOf(parsed) ?? '') ?? [], shop),
  );
  return baselines.some(({ snapshot }) => snapshot) ? withAddedProducts(baselines, shop) : baselines;
}
