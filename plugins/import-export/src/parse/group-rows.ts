import { nameKey } from '@porunai/domain/catalogue/import-fields';
import { PACK_TERMS, packKey, PRINTED_FIELDS, spacedPackLabel } from '@porunai/domain/catalogue/pack';
import type { ParsedPack, ParsedProduct, ProductValues, Located } from './parsed-file';
import type { Entry } from './entry';
import { excerpt, type IssueLog } from './issues';

/** Two rows of a product can't differ in these. In its other texts the first row wins. */
const DECISIVE = ['name', 'category', 'district', 'hsn', 'gstPercent', 'onSale', 'diet', 'zones'];

interface RowGroup {
  product: ParsedProduct;
  entries: Entry[];
  pictures: Set<string>;
  /** By size and variant. */
  packs: Map<string, ParsedPack>;
}

function shown(value: unknown): string {
  return typeof value === 'boolean' ? (value ? 'Yes' : 'No') : excerpt(String(value));
}

function isSame(one: unknown, other: unknown): boolean {
  return one === other || nameKey(JSON.stringify(one)) === nameKey(JSON.stringify(other));
}

function kindKey({ size, variant }: ParsedPack): string {
  return `${size ? packKey(size.value) : ''} ${nameKey(variant?.value ?? '')}`;
}

function figuresOf(pack: ParsedPack): string {
  const figures = (['price', 'stock', ...PACK_TERMS, ...PRINTED_FIELDS] as const).map(
    (field) => pack[field]?.value,
  );
  return JSON.stringify([kindKey(pack), pack.sku?.value.toLowerCase(), ...figures]);
}

function addValues(product: ParsedProduct, { row, product: values }: Entry, issues: IssueLog): void {
  for (const [field, parsed] of Object.entries<Located<unknown> | undefined>(values)) {
    const first = product[field as keyof ProductValues];
    if (!parsed) continue;
    if (!first) Object.assign(product, { [field]: parsed });
    else if (isSame(first.value, parsed.value)) continue;
    else if (!DECISIVE.includes(field)) issues.warning(parsed, 'differs', { row: first.row });
    else {
      row.isRefused = true;
      issues.problem(parsed, 'disagrees', {
        row: first.row,
        other: shown(first.value),
        cell: shown(parsed.value),
      });
    }
  }
}

/** A row with a problem gives no pack, and a product with only such rows says nothing but its name. */
function finished({ product, entries }: RowGroup): ParsedProduct {
  const refused = new Set(entries.filter(({ row }) => row.isRefused).map(({ row }) => row.number));
  const packs = product.packs.map((pack) => (refused.has(pack.row) ? { ...pack, isRefused: true } : pack));
  const isWhollyRefused =
    packs.length > 0 ? packs.every((pack) => pack.isRefused) : refused.size === entries.length;
  if (!isWhollyRefused) return { ...product, packs };
  const { row, name, handle } = product;
  return { row, name, handle, pictures: [], packs: packs.length > 0 ? packs : [{ row, isRefused: true }] };
}

/** Gathers rows into products. `sharesSkus` is for Shopify, which lets variants have one SKU. */
export function groupIntoProducts(entries: Entry[], issues: IssueLog, sharesSkus: boolean): ParsedProduct[] {
  const groups = new Map<string, RowGroup>();
  const skus = new Map<string, { pack: ParsedPack; key: string }>();

  /** False for a pack that only repeats an earlier one. */
  function admit(pack: ParsedPack, { row, key }: Entry, { packs }: RowGroup): boolean {
    const sku = pack.sku?.value.toLowerCase();
    const sameSku = sku ? skus.get(sku) : undefined;
    // Packs known by their SKUs alone may well be of different sizes.
    const kind = pack.size || pack.variant || !sku ? kindKey(pack) : `sku ${sku}`;
    const sameKind = packs.get(kind);
    const earlier = sameKind ?? (sameSku?.key.startsWith('row ') ? sameSku.pack : undefined);
    const place = pack.size ?? pack.variant ?? pack.sku ?? pack.price ?? { row: pack.row, column: '' };
    if (earlier && figuresOf(earlier) === figuresOf(pack) && (sameKind || !groups.get(key)?.product.name)) {
      issues.warning(place, 'repeatedRow', { row: earlier.row });
      return false;
    }
    if (sameKind) {
      const label = [pack.size && spacedPackLabel(pack.size.value), pack.variant?.value]
        .filter(Boolean)
        .join(' · ');
      issues.problem(place, 'packTwice', { row: sameKind.row, pack: label || 'with no size' });
      row.isRefused = true;
    } else if (sameSku && pack.sku) {
      const values = { row: sameSku.pack.row, cell: excerpt(pack.sku.value) };
      if (sharesSkus) issues.warning(pack.sku, 'skuShared', values);
      else issues.problem(pack.sku, 'skuTwice', values);
      row.isRefused ||= !sharesSkus;
      pack.sku = undefined;
    }
    if (row.isRefused) return true;
    packs.set(kind, pack);
    if (sku && !sameSku) skus.set(sku, { pack, key });
    return true;
  }

  for (const entry of entries) {
    const group: RowGroup = groups.get(entry.key) ?? {
      product: { row: entry.row.number, pictures: [], packs: [] },
      entries: [],
      pictures: new Set(),
      packs: new Map(),
    };
    groups.set(entry.key, group);
    group.entries.push(entry);
    const { product, pictures } = group;
    addValues(product, entry, issues);
    for (const pack of entry.packs)
      if (entry.row.isRefused || admit(pack, entry, group)) product.packs.push(pack);
    for (const picture of entry.row.isRefused ? [] : entry.pictures) {
      if (!pictures.has(picture.value)) product.pictures.push(picture);
      pictures.add(picture.value);
    }
  }
  return [...groups.values()]
    .map(finished)
    .filter(({ name, handle, packs }) => name ?? handle ?? packs.length > 0)
    .sort((a, b) => a.row - b.row);
}
