import { boxesFrom, skusIn } from '@porunai/domain/catalogue/box';
import { settings } from '@porunai/kit/config/settings';
import { route, type Route } from '@porunai/kit/http/routes';
import { shelfCountOf } from '../read-model/products';
import { contentsOf, labelOf, taxOf, zonesOf } from './listings';

const NOTHING_WRITTEN = { diet: null, ingredients: '', allergens: '', shelfLifeDays: null };

export const boxRoutes: Route[] = [
  route('GET /api/boxes/preview', ({ input: { box } }) => {
    const contents = contentsOf(box);
    const notes = contents.map(({ listing }) => listing.notes);
    const { hsn, gstPercent } = taxOf(contents);
    const count = contents.length > 0 ? boxesFrom(box, shelfCountOf) : 0;
    return {
      ...labelOf(NOTHING_WRITTEN, notes, Boolean(box.fillable)),
      hsn,
      gstPercent: gstPercent ?? settings().defaultGstPercent,
      zones: zonesOf(undefined, contents),
      quantity: count === Infinity ? null : count,
      notOnSale: skusIn(box).filter((sku) => !contents.some((content) => content.sku === sku)),
    };
  }),
];
