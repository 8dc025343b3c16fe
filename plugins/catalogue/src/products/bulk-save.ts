import type { Actor } from '@porunai/inventory/service';
import { recordChange } from '@porunai/kit/changes/change-log';
import { now } from '@porunai/kit/clock';
import { host } from '@porunai/kit/host';
import { GROUPS } from '../read-model/change-keys';
import { updateComponentRow, uidOf } from '../entries/repository';
import type { GroupKind, StoredPack, StoredProduct } from '../entries/stored';
import { findGroup } from '../groups/writer';
import { sanitize } from '../entries/write-middleware';
import { writeProduct } from './writer';

// Bulk saves, for an import. Strapi's document service spends some 25 ms on a product, checking what the import has checked
// already and reading it back for webhooks. These go to its query engine, inside the same writer as any other save.
// The caller holds the catalogue's lock, and answers for types and lengths.

/** Only what changes. `packs` is whole, in order; those without an id are new. Links are by row id. */
export interface BulkFields {
  [field: string]: unknown;
  packs: Partial<StoredPack>[];
  faqs?: object[];
  images?: number[];
  category?: number;
  district?: number;
}

export const BLANK_PRODUCT = {
  ...{ name: null, subtitle: null, description: null, category: null, district: null, images: null },
  ...{ ratingValue: null, hsn: null, gstPercent: null, shelfLifeDays: null, faqs: [] },
};

async function addRow(component: string, data: object): Promise<number> {
  const { ids } = await host()
    .db.query(component)
    .createMany({ data: [data] });
  return Number(ids[0]);
}

function linksTo(ids: number[], field: string, component: string): object[] {
  return ids.map((id) => ({ id, __pivot: { field, component_type: component } }));
}

async function writePacks(packs: BulkFields['packs'], before: StoredPack[]): Promise<StoredPack[]> {
  const rows: StoredPack[] = [];
  for (const pack of packs) {
    const old = before.find(({ id }) => id === pack.id);
    const row = { ...(old ?? { title: null, sku: null, ...pack, id: await addRow('shop.pack', pack) }) };
    const { id: _id, ...fields } = pack;
    await updateComponentRow('shop.pack', row, fields);
    rows.push(row);
  }
  return rows;
}

async function replaceFaqs(faqs: object[], before: StoredProduct | undefined): Promise<object[]> {
  const old = (before?.faqs ?? []) as { id?: number }[];
  const ids = [];
  for (const faq of faqs) ids.push(await addRow('shop.question', faq));
  if (old.length > 0)
    await host()
      .db.query('shop.question')
      .deleteMany({ where: { id: old.map(({ id }) => id) } });
  return linksTo(ids, 'faqs', 'shop.question');
}

/** Gives the product as the rules read it, without asking the database again. Links that changed are bare ids. */
async function writeRows(fields: BulkFields, before: StoredProduct | undefined): Promise<StoredProduct> {
  const { packs: sent, faqs, ...rest } = fields;
  const packs = await writePacks(sent, before?.packs ?? []);
  const data: Record<string, unknown> = { ...rest };
  if (sent.some(({ id }) => id === undefined))
    data.packs = linksTo(
      packs.map(({ id }) => id),
      'packs',
      'shop.pack',
    );
  if (faqs) data.faqs = await replaceFaqs(faqs, before);

  const products = host().db.query(uidOf('product'));
  const select = ['id', 'documentId'];
  const entry = await (before
    ? products.update({ where: { id: before.id }, data, select })
    : products.create({ data: { isTrending: false, publishedAt: now(), ...data }, select }));
  return { ...(before ?? BLANK_PRODUCT), ...fields, ...entry, packs };
}

/** Gives the product's id, and its packs' SKUs in their order. */
export async function bulkSaveProduct(
  before: StoredProduct | undefined,
  fields: BulkFields,
  actor: Actor,
): Promise<{ documentId: string; skus: string[] }> {
  const data = sanitize({ ...fields, revision: (before?.revision ?? 0) + 1 }) as BulkFields;
  let saved: StoredProduct | undefined;
  await writeProduct({
    ...{ action: before ? 'update' : 'create', data, source: before, before, actor, isProgrammatic: true },
    isImport: true,
    run: async () => (saved = await writeRows(data, before)),
  });
  return { documentId: saved?.documentId ?? '', skus: saved?.packs.map(({ sku }) => sku ?? '') ?? [] };
}

/** Call after the last product, so that none of the new ones waits for more to come. Any change but theirs does it. */
export function showImportedProducts(): Promise<void> {
  return recordChange('catalogue', [GROUPS]);
}

/** The row id of a category or district, which is added if need be. It may be without a picture, as no form's can. */
export async function findOrCreateGroup(
  kind: GroupKind,
  name: string,
  nameTa: string | undefined,
): Promise<number> {
  const existing = await findGroup(kind, name);
  if (existing) return existing.id;
  const data = sanitize({ name, nameTa: nameTa ?? null, revision: 1 }) as object;
  const { id } = await host()
    .db.query(uidOf(kind))
    .create({ data: { ...data, publishedAt: now() } });
  await recordChange('catalogue', [GROUPS]);
  return id;
}

/** The first of these products that someone has saved or deleted since it was read. */
export async function firstChangedSinceRead(products: StoredProduct[]): Promise<StoredProduct | undefined> {
  if (products.length === 0) return undefined;
  const rows: { id: number; revision: number | null }[] = await host()
    .db.query(uidOf('product'))
    .findMany({ select: ['id', 'revision'], where: { id: products.map(({ id }) => id) } });
  const revisions = new Map(rows.map(({ id, revision }) => [id, revision]));
  return products.find(({ id, revision }) => revisions.get(id) !== revision);
}
