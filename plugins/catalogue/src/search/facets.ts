import { priceRange } from '@porunai/domain/api/catalogue/products';
import type { Answer, CheckedInput } from '@porunai/domain/api/contract';
import { PRICE_BANDS, RATINGS } from '@porunai/domain/catalogue/filters';
import type { Paise } from '@porunai/domain/money/paise';
import { settings } from '@porunai/kit/config/settings';
import type { GroupKind } from '../entries/stored';
import type { ListedGroup } from '../read-model/listing';
import { allGroups, groupNamed } from '../read-model/products';
import { isGroupShown } from '../read-model/selection';
import { inThousandths, type IndexedProduct } from './product-index';

type Filters = CheckedInput<'GET /api/search'>;
type Facets = Answer<'GET /api/search'>['facets'];

const BANDS = Object.entries(PRICE_BANDS).map(([name, range]) => ({ name, ...priceRange.parse(range) }));

function isIn({ from, to }: { from: Paise; to: Paise }, price: Paise): boolean {
  return price >= from && price <= to;
}

interface GroupCount {
  name: string;
  count: number;
  isWanted: boolean;
  picture: ListedGroup['picture'];
}

function groupCounts(kind: GroupKind, names: string[]): Map<ListedGroup | undefined, GroupCount> {
  const wanted = new Set(names.map((name) => groupNamed(kind, name)));
  return new Map(
    allGroups(kind).map((group) => [
      group,
      {
        name: group.name,
        count: 0,
        isWanted: wanted.has(group),
        picture: group.picture,
      },
    ]),
  );
}

function offered(counts: Map<unknown, GroupCount>): GroupCount[] {
  return [...counts.values()].filter((group) => group.isWanted || isGroupShown(group, group.count));
}

function toResponse(facet: Facets['price']): Facets['price'] {
  return facet.map(({ name, count }) => ({ name, count }));
}

/** Each facet is counted without its own filter, so that it tells what choosing another value would add. */
export function applyFilters<Hit extends { item: IndexedProduct }>(
  hits: Hit[],
  filters: Filters,
): { kept: Hit[]; facets: Facets } {
  const [categories, districts] = [
    groupCounts('category', filters.category),
    groupCounts('district', filters.district),
  ];
  const bands = BANDS.map((band) => ({ ...band, count: 0 }));
  const ratings = RATINGS.map((name) => ({ name, stars: inThousandths(Number(name)), count: 0 }));

  const [ranges, fewestStars] = [filters.price, inThousandths(filters.rating ?? 0)];
  const [isAnyCategory, isAnyDistrict] = [filters.category.length === 0, filters.district.length === 0];

  const kept = hits.filter(({ item }) => {
    const category = categories.get(item.category);
    const district = districts.get(item.district);
    const inCategory = isAnyCategory || category?.isWanted;
    const inDistrict = isAnyDistrict || district?.isWanted;
    const inPrice = ranges.length === 0 || ranges.some((range) => isIn(range, item.price));
    const inRating = item.rating >= fewestStars;
    if (inPrice && inRating) {
      if (category && inDistrict) category.count++;
      if (district && inCategory) district.count++;
    }
    if (!inCategory || !inDistrict) return false;
    if (inRating) for (const band of bands) if (isIn(band, item.price)) band.count++;
    if (inPrice) for (const rating of ratings) if (item.rating >= rating.stars) rating.count++;
    return inPrice && inRating;
  });
  return {
    kept,
    facets: {
      category: toResponse(offered(categories)),
      district: settings().showDistricts ? toResponse(offered(districts)) : [],
      price: toResponse(bands),
      rating: toResponse(ratings),
    },
  };
}

/** The filters that name a category or district otherwise than it is named now, if there are any. */
export function renamedFilters(filters: Filters): Answer<'GET /api/search'>['renamed'] {
  const renamed = (['category', 'district'] as const).flatMap((kind) =>
    filters[kind].flatMap((from) => {
      const to = groupNamed(kind, from)?.name ?? from;
      return to === from ? [] : { kind, from, to };
    }),
  );
  return renamed.length > 0 ? renamed : undefined;
}
