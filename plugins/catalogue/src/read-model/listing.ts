import type { Group, ProductFacts, ProductNotes } from '@porunai/domain/api/catalogue/products';
import type { Picture } from '@porunai/domain/api/shapes';
import { limitedZones } from '@porunai/domain/delivery/zones';
import { language } from '@porunai/domain/i18n/locale';
import { toPaise, type Paise } from '@porunai/domain/money/paise';
import { kindOf, termsOf, withIndexes, type PackKind, type PackTerms } from '@porunai/domain/catalogue/pack';
import { tamilOf } from '@porunai/domain/i18n/tamil/content-fields';
import { picturedBy, pictureOf } from '@porunai/media/service';
import { byPosition, type StoredGroup, type StoredPack, type StoredProduct } from '../entries/stored';

export interface ListedPack extends PackKind, PackTerms {
  sku: string;
  listPrice: Paise;
  mrp?: Paise;
  barcode?: string;
  variantIndex: number;
  weightIndex: number;
  /** A fixed box with a content that is not on sale, or whose contents have no zone in common. */
  isIncomplete?: true;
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
  /** Only of a product with a box: itself, before `withContents`. */
  written?: Listing;
  /** What reads otherwise in Tamil. `localListing` lays it over the rest. */
  tamil: {
    facts: Pick<ProductFacts, 'name' | 'subtitle' | 'description'>;
    notes: ProductNotes;
    /** By SKU. */
    variants: Record<string, string | null | undefined>;
  };
}

export type ListedGroup = Omit<Group, 'productCount'>;

/** Gives a text in one language. Copying each whole product with `inTamil` would slow a start. */
type Reader = <Name extends string>(fields: { [name in Name]?: string | null }, name: Name) => string;

const english: Reader = (fields, name) => fields[name] ?? '';
const tamil: Reader = (fields, name) => tamilOf(fields, name) ?? english(fields, name);

function notesOf(stored: StoredProduct, read: Reader): ProductNotes {
  return {
    onSale: Boolean(stored.onSale),
    howToUse: read(stored, 'howToUse'),
    faqs: stored.faqs.map((faq) => ({ question: read(faq, 'question'), answer: read(faq, 'answer') })),
    diet: stored.diet,
    ingredients: read(stored, 'ingredients'),
    allergens: read(stored, 'allergens'),
    shelfLifeDays: stored.shelfLifeDays,
    dailyKilos: stored.dailyKilos ?? undefined,
    origin: read(stored, 'origin'),
    searchTerms: stored.searchTerms ?? '',
    hsn: stored.hsn?.replace(/[ .]/g, '') || null,
    gstPercent: stored.gstPercent,
  };
}

function tamilPartOf(stored: StoredProduct): Listing['tamil'] {
  return {
    facts: {
      name: tamil(stored, 'name'),
      subtitle: tamil(stored, 'subtitle'),
      description: tamil(stored, 'description'),
    },
    notes: notesOf(stored, tamil),
    variants: Object.fromEntries(
      stored.packs.filter((pack) => pack.variant).map((pack) => [pack.sku, tamil(pack, 'variant')]),
    ),
  };
}

/** A listing in the request's language. It is only for showing. */
export function localListing(listing: Listing): Listing {
  if (language() === 'en') return listing;
  const { facts, notes, variants } = listing.tamil;
  const packs = listing.packs.map((pack) => ({ ...pack, variant: pack.variant && variants[pack.sku] }));
  return { ...listing, facts: { ...listing.facts, ...facts }, notes, packs };
}

function printedOn({ mrp, barcode }: StoredPack): Pick<ListedPack, 'mrp' | 'barcode'> {
  return { ...(mrp && { mrp: toPaise(mrp) }), ...(barcode && { barcode }) };
}

export function listingOf(stored: StoredProduct): Listing {
  const pictures = (stored.images ?? []).map(pictureOf);
  const packs = stored.packs.flatMap((pack) => {
    const kind = kindOf(pack);
    return kind && pack.sku && pack.price
      ? [{ sku: pack.sku, listPrice: toPaise(pack.price), ...kind, ...termsOf(pack), ...printedOn(pack) }]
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
    notes: notesOf(stored, english),
    pictures,
    fileIds: (stored.images ?? []).map(({ id }) => id),
    packs: withIndexes(packs),
    tamil: tamilPartOf(stored),
  };
}

export function listedGroup({ documentId, name, nameTa, image }: StoredGroup): ListedGroup {
  return { _id: documentId, name, nameTa: nameTa ?? '', ...picturedBy(image) };
}

export function listedGroups(stored: StoredGroup[]): ListedGroup[] {
  return stored.toSorted((a, b) => byPosition(a, b) || a.name.localeCompare(b.name)).map(listedGroup);
}
