import type { CouponInput, ServedCoupon } from '@porunai/domain/api/catalogue/coupons';
import { FOR_ALL, FOR_CHOSEN } from '@porunai/domain/coupons/rules';
import { route, type Route } from '@porunai/kit/http/routes';
import { idsNamed } from '../entries/ids-named';
import { findOne } from '../entries/repository';
import { deleteContent, saveContent } from '../entries/save';
import { serveCoupon } from './read-model';

async function save({
  id,
  productIds,
  collectionIds,
  ...fields
}: CouponInput & { id?: string }): Promise<ServedCoupon> {
  const before = await findOne('coupon', id);
  const chosen = [...(productIds ?? before?.products ?? []), ...(collectionIds ?? before?.collections ?? [])];
  return serveCoupon(
    await saveContent('coupon', id, {
      ...fields,
      products: productIds && (await idsNamed('product', productIds)),
      collections: collectionIds && (await idsNamed('collection', collectionIds)),
      appliesTo: (productIds ?? collectionIds) && (chosen.length > 0 ? FOR_CHOSEN : FOR_ALL),
    }),
  );
}

// The orders plugin serves the list, since it knows the uses.
export const couponRoutes: Route[] = [
  route('POST /api/coupons', ({ input }) => save(input)),
  route('PUT /api/coupons/:id', ({ input }) => save(input)),
  route('DELETE /api/coupons/:id', ({ input }) => deleteContent('coupon', input.id)),
];
