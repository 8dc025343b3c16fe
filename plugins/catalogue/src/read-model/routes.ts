import { language } from '@porunai/domain/i18n/locale';
import { notFound } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { allListings, findListing } from './products';
import { trending } from './selection';
import { placeholders, shownFaq } from '../content/help-pages';
import { blocksOf } from '../content/rich-text';
import { search } from '../search/search';
import { detailOf, flatRecordsOf, groupsOf, shownDeal } from './views';
import { currentContent } from '../content/read-model';

// The public routes. All of them are answered from memory.

export const publicRoutes: Route[] = [
  route('GET /api/categories', () => groupsOf('category')),
  route('GET /api/districts', () => groupsOf('district')),
  route('GET /api/search', ({ input }) => search(input)),
  route('GET /api/products', () => flatRecordsOf(allListings())),
  route('GET /api/products/trending', () => flatRecordsOf(trending())),
  route('GET /api/deals/active', () => shownDeal() ?? { active: false, endDate: null, items: [] }),
  route('GET /api/testimonials', () => currentContent().testimonial),
  route('GET /api/banners', () => currentContent().banner),

  route('GET /api/products/:id', ({ input }) => {
    const listing = findListing(input.id);
    if (!listing) throw notFound('product.notFound');
    return detailOf(listing);
  }),

  route('GET /api/about-us', () => {
    const { about } = currentContent();
    if (!about) throw notFound('about.none');
    return about;
  }),

  route('GET /api/faqs', () => currentContent().faq.flatMap((faq) => shownFaq(faq) ?? [])),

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
];
