import { showProduct } from '@porunai/catalogue/service';
import { notFound } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { findOwnReceivedGoods } from '@porunai/orders/service';
import { addReview, publicNameOf } from './add-review';
import { reviewableProducts } from './eligibility';
import { listReviews, moderate, replyTo } from './moderation';
import { findShownPhoto } from './photos';
import { pageOfReviews } from './read-model';

export const routes: Route[] = [
  route('POST /api/reviews', ({ input, caller }) => addReview(input, caller)),

  route('GET /api/products/:id/reviews', ({ input: { id, page, limit } }) => {
    const product = showProduct({ productId: id });
    if (!product) throw notFound('product.notFound');
    return pageOfReviews(product.productId, page, limit);
  }),

  route(
    'GET /api/reviews/:id/photo',
    async ({ input }) => ({ name: 'review', type: 'webp', bytes: await findShownPhoto(input.id) }) as const,
  ),

  route('GET /api/orders/:id/reviews', async ({ input, caller }) => {
    const goods = await findOwnReceivedGoods(input.id, caller);
    return { publicName: publicNameOf(goods, caller), products: await reviewableProducts(goods) };
  }),

  route('GET /api/admin/reviews', ({ input }) => listReviews(input)),

  route('PUT /api/admin/reviews/:id/reply', ({ input, caller }) => replyTo(input.id, input.reply, caller)),

  route('POST /api/admin/reviews/:id/hide', ({ input: { id, reason, note }, caller }) =>
    moderate(id, { action: 'hidden', reason, note }, caller),
  ),

  route('POST /api/admin/reviews/:id/show', ({ input, caller }) =>
    moderate(input.id, { action: 'shown', reason: null, note: '' }, caller),
  ),
];
