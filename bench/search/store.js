import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { store } from '../panel/store.js';

const FIRST_ID = 1000;
const PACKS = [1, 2, 3];

function idsIn({ DATA_DIR }, ...tables) {
  const database = new Sqlite(path.join(DATA_DIR, 'shop.sqlite'), { readonly: true });
  const ids = tables.map((table) => database.prepare(`select id from ${table}`).pluck().all());
  database.close();
  return ids;
}

/** Writes products straight into a stopped shop's tables. One without a description gets no category or district either. */
export async function addProducts(settings, list) {
  const [categories, districts, files] = idsIn(settings, 'categories', 'districts', 'files');
  const products = list.map((product, at) => ({ ...product, id: FIRST_ID + at }));
  const described = products.filter(({ description }) => description);
  const packs = products.flatMap(({ id }) =>
    PACKS.map((size) => ({ product: id, size, id: id * 3 + size, sku: `B-${id}-${size}` })),
  );
  const time = Date.now();
  const tables = {
    products: products.map(({ id, name, nameTa, subtitle, description }) => ({
      ...{ id, name, name_ta: nameTa, subtitle, description, document_id: `bench${id}`, slug: `bench-${id}` },
      ...{ on_sale: 1, is_trending: 0, rating_value: (id % 21) / 10 + 3 },
      ...{ created_at: time, updated_at: time, published_at: time },
    })),
    components_shop_packs: packs.map(({ id, product, size, sku }) => ({
      ...{ id, sku, value: size * 250, unit: 'g' },
      price: size * (40 + ((product * 37) % 600)),
    })),
    products_cmps: packs.map(({ id, product, size }) => ({
      ...{ entity_id: product, cmp_id: id, component_type: 'shop.pack', field: 'packs' },
      '"order"': size,
    })),
    inventory_stock: packs.map(({ sku, product }) => ({ sku, quantity: product % 10 === 0 ? 0 : 20 })),
    files_related_mph: products.map(({ id }) => ({
      ...{ file_id: files[id % files.length], related_id: id },
      ...{ related_type: 'api::product.product', field: 'images' },
    })),
    products_category_lnk: described.map(({ id }) => ({
      product_id: id,
      category_id: categories[id % categories.length],
    })),
    products_district_lnk: described.map(({ id }) => ({
      product_id: id,
      district_id: districts[(id >> 3) % districts.length],
    })),
  };
  await store(settings, Object.fromEntries(Object.entries(tables).filter(([, rows]) => rows.length > 0)));
}
