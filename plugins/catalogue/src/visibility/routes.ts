import type { HideableType, Visibility } from '@porunai/domain/api/catalogue/visibility';
import { catchUp } from '@porunai/kit/changes/change-log';
import { route, type Route } from '@porunai/kit/http/routes';
import { findAll } from '../entries/repository';
import type { Stored } from '../entries/stored';
import { bannerVisibility, faqVisibility, policyVisibility, testimonialVisibility } from './content';
import { dealVisibility } from './deals';
import { groupVisibility, productVisibility } from './products';
import {
  aboutVisibility,
  announcementVisibility,
  collectionVisibility,
  homeVisibility,
  menuVisibility,
  pageVisibility,
} from './site';

// Tells an editor why shoppers don't see an entry. It decides nothing: it looks at what the read model has chosen.

const VISIBILITY: { [Type in HideableType]: (entry: Stored[Type]) => Visibility } = {
  product: productVisibility,
  category: (group) => groupVisibility('category', group),
  district: (group) => groupVisibility('district', group),
  deal: dealVisibility,
  testimonial: testimonialVisibility,
  banner: bannerVisibility,
  faq: faqVisibility,
  policy: policyVisibility,
  about: aboutVisibility,
  page: pageVisibility,
  collection: collectionVisibility,
  announcement: announcementVisibility,
  menu: menuVisibility,
  home: homeVisibility,
};

async function visibilityOf<Type extends HideableType>(
  type: Type,
  ids: string[],
): Promise<(Visibility & { _id: string })[]> {
  const entries = await findAll(type, { documentId: { $in: ids } });
  await catchUp();
  return entries.map((entry) => ({ _id: entry.documentId, ...VISIBILITY[type](entry) }));
}

export const visibilityRoutes: Route[] = [
  route('GET /api/visibility/:type', ({ input }) => visibilityOf(input.type, input.ids.split(','))),
];
