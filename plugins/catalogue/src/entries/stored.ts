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
export interface Row {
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

/** In the order that the editor gave them; those without a position follow. */
export function byPosition(a: { position: number | null }, b: { position: number | null }): number {
  return (a.position ?? Number.MAX_SAFE_INTEGER) - (b.position ?? Number.MAX_SAFE_INTEGER);
}
