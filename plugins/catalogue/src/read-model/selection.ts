import type { Banner, Testimonial } from '@porunai/domain/api/catalogue/content';
import { appliesTo } from '@porunai/domain/catalogue/deal';
import { groupBy } from '@porunai/domain/group-by';
import { currentContent } from '../content/read-model';
import { liveDeals } from '../deals/pricing';
import type { StoredDeal, StoredDealItem } from '../entries/stored';
import type { ListedGroup, ListedPack, Listing } from './listing';
import { createMemo } from './memo';
import { allListings, isInStock, listingWithSku } from './products';

// Which entries the shop shows where there is not room for all. The pages and the CMS's notes both ask here.

export const ROOM = { trending: 4, collection: 4, shelf: 8, testimonials: 6, banners: 8, reviews: 20 };

export function trending(): Listing[] {
  return allListings().filter((listing) => listing.facts.isTrending);
}

/** Those that are sold out fill any room that is left. */
function firstInStock(listings: Listing[], room: number): Listing[] {
  const inStock: Listing[] = [];
  const soldOut: Listing[] = [];
  for (const listing of listings) {
    (isInStock(listing) ? inStock : soldOut).push(listing);
    if (inStock.length === room) break;
  }
  return [...inStock, ...soldOut].slice(0, room);
}

const homeChoices = createMemo<{ trending: Listing[]; byCategory: Map<string, Listing[]> }>();

/** The first products of each of home's shelves, those in stock before the rest. */
export function homeProducts(): ReturnType<typeof homeChoices> {
  return homeChoices('', () => {
    const categories = [...groupBy(allListings(), ({ facts }) => facts.category)];
    return {
      trending: firstInStock(trending(), ROOM.trending),
      byCategory: new Map(categories.map(([name, own]) => [name, firstInStock(own, ROOM.shelf)])),
    };
  });
}

export function homeBanners(): Banner[] {
  return currentContent().banner.slice(0, ROOM.banners);
}

export function homeTestimonials(): Testimonial[] {
  return currentContent().testimonial.slice(0, ROOM.testimonials);
}

export function reviewsOf(id: string): Testimonial[] {
  return currentContent()
    .testimonial.filter(({ productId }) => productId === id)
    .slice(0, ROOM.reviews);
}

/** One that an import added has no picture at first, and stays out of sight while it would find nothing. */
export function isGroupShown({ picture }: Pick<ListedGroup, 'picture'>, productCount: number): boolean {
  return picture !== null || productCount > 0;
}

/** Unless it is not on sale. */
export function packOfItem({ sku }: StoredDealItem): ListedPack | undefined {
  return listingWithSku(sku ?? '')?.packs.find((pack) => pack.sku === sku);
}

export function offeredItems(deal: StoredDeal): StoredDealItem[] {
  return deal.items.filter((item) => {
    const pack = packOfItem(item);
    return pack && appliesTo(item, pack);
  });
}

/** Of the deals that hold now and offer something, the one that ends soonest. */
export function homeDeal(): StoredDeal | undefined {
  return liveDeals().find((deal) => offeredItems(deal).length > 0);
}
