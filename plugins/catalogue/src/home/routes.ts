import type { Product } from '@porunai/domain/api/catalogue/products';
import { route, type Route } from '@porunai/kit/http/routes';
import { currentContent } from '../content/read-model';
import type { Listing } from '../read-model/listing';
import { homeBanners, homeProducts, homeTestimonials } from '../read-model/selection';
import { groupsOf, productOf, shownDeal } from '../read-model/views';
import { shownSections } from './layout';
import { sectionOf } from './sections';

export const homeRoutes: Route[] = [
  route('GET /api/home', () => {
    const chosen = homeProducts();
    const shown = (listings: Listing[] = []): Product[] => listings.map(productOf);
    return {
      sections: shownSections().flatMap((section) => sectionOf(section) ?? []),
      banners: homeBanners(),
      deal: shownDeal(),
      about: currentContent().about,
      testimonials: homeTestimonials(),
      trending: shown(chosen.trending),
      districts: groupsOf('district'),
      shelves: groupsOf('category').map((category) => ({
        category,
        products: shown(chosen.byCategory.get(category.name)),
      })),
    };
  }),
];
