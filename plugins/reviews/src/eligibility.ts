import { showProduct } from '@porunai/catalogue/service';
import type { ReviewableProduct } from '@porunai/domain/api/customers/reviews';
import type { ReceivedGoods } from '@porunai/orders/service';
import { reviews } from './tables';
import { serveOwnReview } from './views';

/** What an order's buyer received and the shop still sells, each with whether they have reviewed it. */
export async function reviewableProducts(goods: ReceivedGoods): Promise<ReviewableProduct[]> {
  const { orderId, buyerKey, products } = goods;
  const written = await reviews().where((either) => {
    void either.where({ order_id: orderId });
    if (buyerKey) void either.orWhere({ buyer_key: buyerKey });
  });
  return products.flatMap(({ productId }) => {
    const product = showProduct({ productId });
    if (!product) return [];
    const review = written.find((row) => row.product_id === productId);
    return {
      productId,
      name: product.name,
      isReviewed: Boolean(review),
      review: review?.order_id === orderId ? serveOwnReview(review) : null,
    };
  });
}
