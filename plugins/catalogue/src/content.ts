import type { PackDraft, ProductDraft } from '@porunai/domain/product-rules';

import { host } from '@porunai/kit/host';

// The content types as Strapi stores them. Its loose query results are given their types here, once.

export const PRODUCT = 'api::product.product';
export const CATEGORY = 'api::category.category';
export const DISTRICT = 'api::district.district';
export type GroupType = typeof CATEGORY | typeof DISTRICT;
export const PACK = 'shop.pack';
export const FILE = 'plugin::upload.file';

interface Rendition {
  url: string;
  width: number | null;
}

export interface StoredImage extends Rendition {
  alternativeText: string | null;
  formats: Record<string, Rendition> | null;
  updatedAt: string;
}

export interface StoredGroup {
  documentId: string;
  name: string;
  nameTa: string | null;
  position: number | null;
  image: StoredImage | null;
}

export interface StoredProduct extends ProductDraft {
  id: number;
  documentId: string;
  nameTa: string | null;
  isTrending: boolean | null;
  category: { name: string } | null;
  district: { name: string } | null;
  images: StoredImage[] | null;
  packs: (PackDraft & { id: number; sku: string | null })[];
  /** Counts the saves. A form sends back the one that it opened with. */
  revision: number | null;
  createdAt: string;
  updatedAt: string;
}

export function findProducts(where: object): Promise<StoredProduct[]> {
  const populate = {
    packs: true,
    images: true,
    category: { select: ['name'] },
    district: { select: ['name'] },
  };
  return host().db.query(PRODUCT).findMany({ where, populate });
}

export function findGroups(uid: GroupType, where = {}): Promise<StoredGroup[]> {
  return host()
    .db.query(uid)
    .findMany({ where, populate: { image: true } });
}

export async function isSlugTaken(slug: string, exceptId?: string): Promise<boolean> {
  const where = exceptId ? { slug, documentId: { $ne: exceptId } } : { slug };
  return (await host().db.query(PRODUCT).count({ where })) > 0;
}

export async function setPackSku(packId: number, sku: string): Promise<void> {
  await host()
    .db.query(PACK)
    .update({ where: { id: packId }, data: { sku } });
}
