import { setImmediate } from 'node:timers/promises';
import type { Policy } from '@porunai/domain/pages/links';
import type { Redirect } from '@porunai/domain/pages/redirects';
import type { PackDraft } from '@porunai/domain/catalogue/pack';
import type { AboutDraft, BannerDraft, TestimonialDraft } from '@porunai/domain/catalogue/rules/content';
import type { Theme } from '@porunai/domain/brand/themes';
import type { CollectionDraft } from '@porunai/domain/catalogue/rules/collection';
import type { AnnouncementDraft, MenuDraft, SectionDraft } from '@porunai/domain/catalogue/rules/layout';
import type { CouponDraft } from '@porunai/domain/coupons/rules';
import type { DealDraft, DealItemDraft } from '@porunai/domain/catalogue/rules/deal';
import type { Diet, ProductDraft, QuestionDraft } from '@porunai/domain/catalogue/rules/product';
import type { SynonymDraft } from '@porunai/domain/catalogue/rules/synonym';
import { host } from '@porunai/kit/host';
import type { StoredImage } from '@porunai/media/service';

// The content types as Strapi stores them. Its loose query results are given their types here, once.
// Every text that a shopper reads has a Tamil sibling. Only those that are read by name are listed: see `inTamil`.

type Text = string | null;

interface Entry {
  id: number;
  documentId: string;
  createdAt: string;
  updatedAt: string;
  /** Counts the saves. A form sends back the one that it opened with. */
  revision: number | null;
}

/** A row of a repeated component. Its title heads the row in the CMS, and is made at each save. */
interface Row {
  id: number;
  title: Text;
}

export type StoredGroup = Entry & {
  name: string;
  nameTa: Text;
  position: number | null;
  image: StoredImage | null;
};
export type StoredPack = Row & PackDraft & { sku: Text; variantTa?: Text };

export interface StoredProduct extends Entry, ProductDraft {
  slug: Text;
  nameTa: Text;
  subtitleTa: Text;
  descriptionTa: Text;
  isTrending: boolean | null;
  category: { name: string } | null;
  district: { name: string } | null;
  images: StoredImage[] | null;
  packs: StoredPack[];
  howToUse: Text;
  diet: Diet | null;
  ingredients: Text;
  allergens: Text;
  origin: Text;
  howToUseTa: Text;
  ingredientsTa: Text;
  allergensTa: Text;
  originTa: Text;
  searchTerms: Text;
}

export type StoredDealItem = Row &
  DealItemDraft & { description: Text; descriptionTa: Text; image: StoredImage | null };

export interface StoredDeal extends Entry, DealDraft {
  title: Text;
  badgeText: Text;
  videoId: Text;
  active: boolean | null;
  items: StoredDealItem[];
}

export interface StoredAbout extends Entry, AboutDraft {
  images: (AboutDraft['images'][number] & { image: StoredImage | null })[];
}

export interface StoredTestimonial extends Entry, TestimonialDraft {
  image: StoredImage | null;
  product: { documentId: string } | null;
  isSample: boolean | null;
}

export interface StoredBanner extends Entry, BannerDraft {
  image: StoredImage | null;
  text: Text;
  buttonText: Text;
  position: number | null;
  active: boolean | null;
}

export type SizedImage = StoredImage & { hash: string; height: number | null };

export interface StoredBrand extends Entry {
  logo: SizedImage | null;
  icon: SizedImage | null;
  tagline: Text;
  taglineTa: Text;
  description: Text;
  descriptionTa: Text;
  theme: Theme | null;
  primaryColor: Text;
}

export interface StoredPage extends Entry {
  title: Text;
  titleTa: Text;
  slug: string;
  /** Markdown. */
  body: Text;
  bodyTa: Text;
  /** The library's files that the text shows. They are found at each save. */
  pictures: SizedImage[] | null;
  isShown: boolean | null;
}

export interface StoredCollection extends Entry, CollectionDraft {
  slug: string;
  description: Text;
  image: StoredImage | null;
  isShown: boolean | null;
}

/** A node of Strapi's rich text. */
export interface RichNode {
  type: string;
  text?: string;
  url?: string;
  format?: string;
  children?: RichNode[];
  [mark: string]: unknown;
}

export interface Stored {
  product: StoredProduct;
  category: StoredGroup;
  district: StoredGroup;
  deal: StoredDeal;
  coupon: Entry & CouponDraft & { code: string };
  about: StoredAbout;
  testimonial: StoredTestimonial;
  banner: StoredBanner;
  faq: Entry & QuestionDraft & { answerTa: Text; position: number | null };
  policy: Entry & { slug: Policy; title: Text; body: RichNode[] | null; bodyTa: RichNode[] | null };
  synonym: Entry & SynonymDraft;
  redirect: Entry & Redirect;
  brand: StoredBrand;
  page: StoredPage;
  collection: StoredCollection;
  menu: Entry & MenuDraft;
  announcement: Entry & AnnouncementDraft & { isShown: boolean | null };
  home: Entry & { sections: SectionDraft<StoredImage>[] };
}
export type ContentType = keyof Stored;
export type GroupKind = 'category' | 'district';

const IMAGE = { select: ['id', 'url', 'width', 'alternativeText', 'formats', 'updatedAt'] } satisfies {
  select: (keyof StoredImage)[];
};
const SIZED_IMAGE = { select: [...IMAGE.select, 'hash', 'height'] };
const ID_ONLY = { select: ['documentId'] };
const withImage = { image: IMAGE };
const POPULATE: Record<ContentType, object> = {
  product: {
    packs: true,
    faqs: true,
    images: IMAGE,
    category: { select: ['name'] },
    district: { select: ['name'] },
  },
  category: withImage,
  district: withImage,
  deal: { items: { populate: withImage } },
  coupon: { products: ID_ONLY, collections: ID_ONLY },
  about: {
    connectionToSouth: { populate: { items: true } },
    commitment: { populate: { description: true } },
    images: { populate: withImage },
  },
  testimonial: { ...withImage, product: ID_ONLY },
  banner: withImage,
  faq: {},
  synonym: {},
  redirect: {},
  policy: {},
  brand: { logo: SIZED_IMAGE, icon: SIZED_IMAGE },
  page: { pictures: SIZED_IMAGE },
  collection: { ...withImage, products: ID_ONLY, categories: ID_ONLY },
  menu: { header: true, footer: { populate: { links: true } } },
  announcement: {},
  home: {
    sections: {
      on: {
        'home.standard': {},
        'home.promises': { populate: { items: true } },
        'home.collection': { populate: { collection: ID_ONLY } },
        'home.story': { populate: withImage },
        'home.video': { populate: withImage },
      },
    },
  },
};

export const CONTENT_TYPES = Object.keys(POPULATE) as ContentType[];

export function uidOf(type: ContentType): `api::${string}.${string}` {
  return `api::${type}.${type}`;
}

/** Strapi names every entry in its query for their parts, and a database takes only so many values in one. */
export const READ_AT_ONCE = 500;
/** Fewer while the shop is open, since shoppers wait for each page. */
const READ_WHILE_OPEN = 100;

/** Oldest first, a few hundred at a time. An entry weighs several times what the read model keeps of it. */
export async function* findInPages<Type extends ContentType>(
  type: Type,
  where: object = {},
  limit = READ_AT_ONCE,
): AsyncGenerator<Stored[Type][]> {
  let last: Stored[Type] | undefined;
  for (;;) {
    const page: Stored[Type][] = await host()
      .db.query(uidOf(type))
      .findMany({
        where: last ? { $and: [where, { id: { $gt: last.id } }] } : where,
        populate: POPULATE[type],
        orderBy: 'id',
        limit,
      });
    yield page;
    if (page.length < limit) return;
    last = page.at(-1);
    // SQLite answers without ever letting another request in.
    await setImmediate();
  }
}

/** Oldest first. */
export async function findAll<Type extends ContentType>(
  type: Type,
  where: object = {},
): Promise<Stored[Type][]> {
  const found: Stored[Type][] = [];
  for await (const page of findInPages(type, where, READ_WHILE_OPEN)) found.push(...page);
  return found;
}

export async function findOne<Type extends ContentType>(
  type: Type,
  documentId: string | undefined,
): Promise<Stored[Type] | undefined> {
  return documentId ? (await findAll(type, { documentId }))[0] : undefined;
}

/** Sets what the shop itself decides in a component's row, going around the rules. */
export async function updateComponentRow<Fields extends Row>(
  component: 'shop.pack' | 'shop.deal-item',
  row: Fields,
  data: Partial<Fields>,
): Promise<void> {
  if (Object.entries(data).every(([field, value]) => row[field as keyof Fields] === value)) return;
  await host()
    .db.query(component)
    .updateMany({ where: { id: row.id }, data });
  Object.assign(row, data);
}

/** In the order that the editor gave them; those without a position follow. */
export function byPosition(a: { position: number | null }, b: { position: number | null }): number {
  return (a.position ?? Number.MAX_SAFE_INTEGER) - (b.position ?? Number.MAX_SAFE_INTEGER);
}
