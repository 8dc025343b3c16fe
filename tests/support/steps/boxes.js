import { ok } from '../shop/client.js';
import { productForm } from '../files/pictures.js';

let made = 0;

/** `{sku, quantity}` for each `[pack, quantity]`. */
export function countsOf(...pairs) {
  return pairs.map(([{ sku }, quantity]) => ({ sku, quantity }));
}

/** Adds a product of one pack, and gives that pack with its product's slug and name. */
export async function addPack(shop, title, fields, more) {
  const name = `${title} ${++made}`;
  const variants = [{ weights: [{ value: 250, unit: 'g', price: 100, ...fields }] }];
  const form = await productForm({ name, variants, ...more });
  const product = await ok((await shop.admin()).post('/api/products', form));
  return { slug: product.slug, productId: product._id, name, ...product.variants[0].weights[0] };
}
