import type { Group, ProductFacts, ProductNotes } from '@porunai/domain/api/catalogue';
import type { Picture } from '@porunai/domain/api/shapes';
import { limitedZones } from '@porunai/domain/delivery';
import { language } from '@porunai/domain/language';
import { toPaise, type Paise } from '@porunai/domain/money';
import { kindOf, termsOf, withIndexes, type PackKind, type PackTerms } from '@porunai/domain/pack';
import { inTamil } from '@porunai/domain/tamil/siblings';
import { picturedBy, pictureOf } from '@porunai/media/service';
import { byPosition, type StoredGroup, type StoredProduct } from '../stored';

export interface ListedPack extends PackKind, PackTerms {
  sku: string;
  listPrice: Paise;
  variantIndex: number;
  weightIndex: number;
}

/** A product as the read model keeps it. Stock and deals are kept apart, because they change without it. */
export interface Listing {
  /** Its place in the shop: the order in which products were added. */
  position: number;
  facts: ProductFacts;
  notes: ProductNotes;
  pictures: Picture[];
  /** Of its pictures, in the media library. */
  fileIds: number[];
  packs: ListedPack[];
  /** What reads otherwise in Tamil. `localListing` lays it over the rest. */
  tamil: {
    facts: Pick<ProductFacts, 'name' | 'subtitle' | 'description'>;
    notes: ProductNotes;
    /** By SKU. */
    variants: Record<string, string | null | undefined>;
  };
}

export type ListedGroup = Omit<Group, 'productCount'>;

function notesOf(stored: StoredProduct): ProductNotes {
  return {
    onSale: Boolean(stored.onSale),
    howToUse: stored.howToUse ?? '',
    faqs: stored.faqs.map(({ question, answer }) => ({ question: question ?? '', answer: answer ?? '' })),
    diet: stored.diet,
    ingredients: stored.ingredients ?? '',
    allergens: stored.allergens ?? '',
    shelfLifeDays: stored.shelfLifeDays,
    origin: stored.origin ?? '',
    searchTerms: stored.searchTerms ?? '',
    hsn: stored.hsn?.replace(/[ .]/g, '') || null,
    gstPercent: stored.gstPercent,
  };
}

function tamilOf(stored: StoredProduct): Listing['tamil'] {
  const tamil = inTamil({ ...stored, images: null });
  return {
    facts: { name: tamil.name ?? '', subtitle: tamil.subtitle ?? '', description: tamil.description ?? '' },
    notes: notesOf(tamil),
    variants: Object.fromEntries(
      tamil.packs.filter((pack) => pack.variant).map((pack) => [pack.sku, pack.variant]),
    ),
  };
}

/** A listing in the language being spoken. It is only for showing. */
export function localListing(listing: Listing): Listing {
  if (language() === 'en') return listing;
  const { facts, notes, variants } = listing.tamil;
  const packs = listing.packs.map((pack) => ({ ...pack, variant: pack.variant && variants[pack.sku] }));
  return { ...listing, facts: { ...listing.facts, ...facts }, notes, packs };
}

export function listingOf(stored: StoredProduct): Listing {
  const pictures = (stored.images ?? []).map(pictureOf);
  const packs = stored.packs.flatMap((pack) => {
    const kind = kindOf(pack);
    return kind && pack.sku && pack.price
      ? [{ ...kind, sku: pack.sku, listPrice: toPaise(pack.price), ...termsOf(pack) }]
      : [];
  });
  const { image, imageUrl } = picturedBy(stored.images?.[0]);
  const facts: ProductFacts = {
    _id: stored.documentId,
    slug: stored.slug ?? stored.documentId,
    name: stored.name ?? '',
    nameTa: stored.nameTa ?? '',
    subtitle: stored.subtitle ?? '',
    description: stored.description ?? '',
    category: stored.category?.name ?? '',
    district: stored.district?.name ?? '',
    images: pictures.map((picture) => picture.src),
    image,
    imageUrl,
    ratingValue: stored.ratingValue ?? 0,
    isTrending: Boolean(stored.isTrending),
    zones: limitedZones(stored.zones),
    createdAt: stored.createdAt,
    updatedAt: stored.updatedAt,
  };
  return {
    position: stored.id,
    facts,
    notes: notesOf(stored),
    pictures,
    fileIds: (stored.images ?? []).map(({ id }) => id),
    packs: withIndexes(packs),
    tamil: tamilOf(stored),
  };
}

export function listedGroup({ documentId, name, nameTa, image }: StoredGroup): ListedGroup {
  return { _id: documentId, name, nameTa: nameTa ?? '', ...picturedBy(image) };
}

export function listedGroups(stored: StoredGroup[]): ListedGroup[] {
  return stored.toSorted((a, b) => byPosition(a, b) || a.name.localeCompare(b.name)).map(listedGroup);
}
