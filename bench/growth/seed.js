import { sqlOn } from '../../tests/support/shop/shop.js';
import { madeUpProducts } from '../search/made-up.js';
import { addProducts } from '../search/store.js';

const NOTES =
  'subtitle_ta how_to_use how_to_use_ta diet ingredients ingredients_ta allergens allergens_ta hsn gst_percent';

/** Brings a stopped shop that has the sample up to `total` products, each as fully written as the sample's, in both languages. */
export async function growCatalogue(settings, total) {
  const sample = await sqlOn(settings, 'select * from products order by id');
  const products = madeUpProducts(total).map((product, at) => {
    const [first, second] = [at, at * 5 + (at >> 6)].map((place) => sample[place % sample.length]);
    const columns = {
      ...Object.fromEntries(NOTES.split(' ').map((column) => [column, first[column]])),
      description_ta: `${first.description_ta} ${second.description_ta}`,
      is_trending: Number(at % 100 === 0),
    };
    return { ...product, columns };
  });
  await addProducts(settings, products);
}
