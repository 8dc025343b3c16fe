import type { Group, Picture, ProductFacts } from '@porunai/domain/api/catalogue';
import { toPaise, type Paise } from '@porunai/domain/money';
import type { PackSize } from '@porunai/domain/pack';
import type { StoredGroup, StoredProduct } from './content';
import { imageFields, pictureOf } from './pictures';

export interface ListedPack extends PackSize {
  sku: string;
  price: Paise;
}

/** A product on sale, as the read model keeps it. Stock is kept apart, because it changes with every order. */
export interface Listing {
  /** Its place in the shop: the order in which products were added. */
  position: number;
  facts: ProductFacts;
  pictures: Picture[];
  packs: ListedPack[];
  lowestPrice: Paise;
  hsn: string | null;
  /** Hundredths of a per cent: 5% is 500. */
  gstBasisPoints: number | null;
  searchText: string;
}

export type ListedGroup = Omit<Group, 'productCount'>;

export function listingOf(stored: StoredProduct): Listing {
  const pictures = (stored.images ?? []).map(pictureOf);
  const packs = stored.packs.flatMap(({ sku, value, unit, price }) =>
    sku && value && unit && price ? [{ sku, value, unit, price: toPaise(price) }] : [],
  );
  const facts: ProductFacts = {
    _id: stored.documentId,
    slug: stored.slug ?? stored.documentId,
    name: stored.name?.trim() ?? '',
    nameTa: stored.nameTa ?? '',
    subtitle: stored.subtitle ?? '',
    description: stored.description ?? '',
    category: stored.category?.name ?? '',
    district: stored.district?.name ?? '',
    images: pictures.map((picture) => picture.src),
    ...imageFields(pictures[0]),
    ratingValue: stored.ratingValue ?? 0,
    isTrending: Boolean(stored.isTrending),
    createdAt: stored.createdAt,
    updatedAt: stored.updatedAt,
  };
  return {
    position: stored.id,
    facts,
    pictures,
    packs,
    lowestPrice: Math.min(...packs.map((pack) => pack.price)),
    hsn: stored.hsn?.replaceAll(' ', '') || null,
    gstBasisPoints: stored.gstPercent === null ? null : Math.round(stored.gstPercent * 100),
    searchText: [facts.name, facts.nameTa, facts.subtitle, facts.description]
      .join('\n')
      .normalize()
      .toLowerCase(),
  };
}

/** In the order that the editor gave them; those without a position follow, by name. */
export function listedGroups(stored: StoredGroup[]): ListedGroup[] {
  const place = (group: StoredGroup): number => group.position ?? Number.MAX_SAFE_INTEGER;
  return stored
    .toSorted((a, b) => place(a) - place(b) || a.name.localeCompare(b.name))
    .map((group) => {
      const picture = group.image && pictureOf(group.image);
      return {
        _id: group.documentId,
        name: group.name,
        nameTa: group.nameTa ?? '',
        ...imageFields(picture),
        picture,
      };
    });
}
