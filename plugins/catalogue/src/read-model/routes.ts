import type { Product } from '@porunai/domain/api/catalogue/products';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { language, localName } from '@porunai/domain/i18n/locale';
import { hasAllValues, placeholderValues, fillPlaceholders } from '@porunai/domain/settings/placeholders';
import { serveSettings } from '@porunai/domain/settings/settings';
import { inTamil } from '@porunai/domain/i18n/tamil/content-fields';
import { now } from '@porunai/kit/clock';
import { notFound } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { settings } from '@porunai/kit/config/settings';
import type { Listing } from './listing';
import { allListings, findListing, inStockFirst } from './products';
import { createMemo } from './memo';
import { blocksOf } from '../content/rich-text';
import { search } from '../search/search';
import { detailOf, flatRecordsOf, groupsOf, productOf, shownDeal } from './views';
import { currentContent } from '../content/read-model';

// The public routes. All of them are answered from memory.

const ON_HOME = { trending: 4, shelf: 8, testimonials: 6, banners: 8 };

function trending(): Listing[] {
  return allListings().filter((listing) => listing.facts.isTrending);
}

const homeChoices = createMemo<{ trending: Listing[]; byCategory: Map<string, Listing[]> }>();

/** The first products of each of home's shelves, those in stock before the rest. */
function homeChoice(): ReturnType<typeof homeChoices> {
  return homeChoices('', () => {
    const byCategory = new Map<string, Listing[]>();
    for (const listing of allListings().toSorted(inStockFirst)) {
      const shelf = byCategory.get(listing.facts.category) ?? [];
      if (shelf.length < ON_HOME.shelf) byCategory.set(listing.facts.category, [...shelf, listing]);
    }
    return { trending: trending().sort(inStockFirst).slice(0, ON_HOME.trending), byCategory };
  });
}

/** A text that has no Tamil stays English throughout, the settings that it quotes too. */
function placeholders(hasTamil: boolean): Record<string, string> {
  const served = serveSettings(settings());
  const today = indiaDay(now());
  if (!hasTamil || language() === 'en') return placeholderValues(served, 'en', today);
  return placeholderValues({ ...inTamil(served), homeDistrict: localName(served.homeDistrict) }, 'ta', today);
}

export const publicRoutes: Route[] = [
  route('GET /api/categories', () => groupsOf('category')),
  route('GET /api/districts', () => groupsOf('district')),
  route('GET /api/search', ({ input, shows }) => search(input, shows)),
  route('GET /api/products', () => flatRecordsOf(allListings())),
  route('GET /api/products/trending', () => flatRecordsOf(trending())),
  route(
    'GET /api/deals/active',
    ({ shows }) => shownDeal(shows) ?? { active: false, endDate: null, items: [] },
  ),
  route('GET /api/testimonials', () => currentContent().testimonial),
  route('GET /api/banners', () => currentContent().banner),

  route('GET /api/products/:id', ({ input, shows }) => {
    const listing = findListing(input.id);
    if (!listing) throw notFound('product.notFound');
    return detailOf(listing, shows);
  }),

  route('GET /api/about-us', () => {
    const { about } = currentContent();
    if (!about) throw notFound('about.none');
    return about;
  }),

  route('GET /api/faqs', () =>
    currentContent().faq.flatMap((faq) => {
      const values = placeholders(Boolean(faq.answerTa?.trim()));
      const [question, answer] = [faq.question ?? '', fillPlaceholders(faq.answer ?? '', values)];
      return answer && hasAllValues(question, values)
        ? { question: fillPlaceholders(question, values), answer }
        : [];
    }),
  ),

  route('GET /api/policies/:id', ({ input }) => {
    const page = currentContent().policy.find(({ slug }) => slug === input.id);
    if (!page) throw notFound('page.notFound');
    const tamil = language() === 'ta' ? blocksOf(page.bodyTa, placeholders(true)) : [];
    return {
      slug: page.slug,
      title: page.title ?? '',
      body: tamil.length > 0 ? tamil : blocksOf(page.body, placeholders(false)),
      updatedAt: page.updatedAt,
    };
  }),

  route('GET /api/home', ({ shows }) => {
    const chosen = homeChoice();
    const shown = (listings: Listing[] = []): Product[] =>
      listings.map((listing) => productOf(listing, shows));
    const { banner, about, testimonial } = currentContent();
    return {
      banners: banner.slice(0, ON_HOME.banners),
      deal: shownDeal(shows),
      about,
      testimonials: testimonial.slice(0, ON_HOME.testimonials),
      trending: shown(chosen.trending),
      districts: groupsOf('district'),
      shelves: groupsOf('category').map((category) => ({
        category,
        products: shown(chosen.byCategory.get(category.name)),
      })),
    };
  }),
];
