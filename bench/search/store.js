import { sqlOn } from '../../tests/support/shop/shop.js';
import { store } from '../panel/store.js';

const FIRST_ID = 1000;
const PACKS = [1, 2, 3];

/** A row of the media library for each product. They all name the sample's files, which are not copied. */
function ownPictures(products, files) {
  return products.map(({ id }) => ({ ...files[id % files.length], id, document_id: `picture${id}` }));
}

/**
 * Writes products straight into a stopped shop's tables. One without a description gets no category or district either.
 * A product's `columns` are further columns of its row.
 */
export async function addProducts(settings, list) {
  const [categories, districts, files] = await Promise.all(
    ['categories', 'districts', 'files'].map((table) =>
      sqlOn(settings, `select * from ${table} order by id`),
    ),
  );
  const products = list.map((product, at) => ({ ...product, id: FIRST_ID + at }));
  const described = products.filter(({ description }) => description);
  const packs = products.flatMap(({ id }) =>
    PACKS.map((size) => ({ product: id, size, id: id * 3 + size, sku: `B-${id}-${size}` })),
  );
  const time = new Date();
  const tables = {
    products: products.map(({ id, name, nameTa, subtitle, description, columns }) => ({
      ...{ id, name, name_ta: nameTa, subtitle, description, document_id: `bench${id}`, slug: `bench-${id}` },
      ...{ on_sale: 1, is_trending: 0, rating_value: (id % 21) / 10 + 3 },
      ...{ created_at: time, updated_at: time, published_at: time },
      ...columns,
    })),
    components_shop_packs: packs.map(({ id, product, size, sku }) => ({
      ...{ id, sku, value: size * 250, unit: 'g' },
      price: size * (40 + ((product * 37) % 600)),
    })),
    products_cmps: packs.map(({ id, product, size }) => ({
      ...{ entity_id: product, cmp_id: id, component_type: 'shop.pack', field: 'packs' },
      order: size,
    })),
    catalogue_skus: packs.map(({ sku, product, size }) => ({
      ...{ sku, product_id: `bench${product}`, label: `${size * 250}g`, created_at: time },
    })),
    inventory_stock: packs.map(({ sku, product }) => ({ sku, quantity: product % 10 === 0 ? 0 : 20 })),
    files: ownPictures(products, files),
    files_related_mph: products.map(({ id }) => ({
      ...{ file_id: id, related_id: id, related_type: 'api::product.product', field: 'images' },
    })),
    products_category_lnk: described.map(({ id }) => ({
      product_id: id,
      category_id: categories[id % categories.length].id,
    })),
    products_district_lnk: described.map(({ id }) => ({
      product_id: id,
      district_id: districts[(id >> 3) % districts.length].id,
    })),
  };
  await store(settings, Object.fromEntries(Object.entries(tables).filter(([, rows]) => rows.length > 0)));
  // PostgreSQL's counters don't notice ids that were given to it.
  for (const table of settings.DATABASE_URL ? ['products', 'components_shop_packs', 'files'] : [])
    await sqlOn(settings, `select setval(pg_get_serial_sequence('${table}', 'id'), max(id)) from ${table}`);
}
