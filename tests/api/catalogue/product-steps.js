import { formOf, productForm } from '../../support/files/pictures.js';

export const packsOf = (product) => product.variants[0].weights;

/** The admin's calls that save a product, as the form that they take. */
export function productSteps(shop) {
  const create = async (fields) => (await shop.admin()).post('/api/products', await productForm(fields));
  const update = async (product, fields) =>
    (await shop.admin()).put(`/api/products/${product._id}`, formOf(fields));
  const setPacks = (product, ...weights) => update(product, { variants: [{ weights }] });
  return { create, update, setPacks };
}
