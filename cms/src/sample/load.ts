import { CATEGORY, DISTRICT, PRODUCT, type GroupType } from '@porunai/catalogue/service';
import { slugOf } from '@porunai/domain/identifiers';
import { tamilDistrictName } from '@porunai/domain/places';
import { addStock } from '@porunai/inventory/service';
import { inTransaction } from '@porunai/kit/database';
import { host } from '@porunai/kit/host';
import catalogue from './catalogue.json';
import { CATEGORIES, DISTRICTS, TRENDING } from './groups';
import { uploadDrawing } from './upload-drawing';

type SampleProduct = (typeof catalogue)[number];

const STOCK_PER_PACK = 50;
const MARK = { type: 'app', name: 'sample', key: 'state' };

async function idOf(type: GroupType | typeof PRODUCT, name: string): Promise<string | undefined> {
  return (await host().documents(type).findFirst({ filters: { name } }))?.documentId;
}

async function addGroup(type: GroupType, data: { name: string; [field: string]: unknown }): Promise<void> {
  if (!(await idOf(type, data.name))) await host().documents(type).create({ data });
}

async function addGroups(): Promise<void> {
  for (const [index, [name, nameTa, picture]] of CATEGORIES.entries()) {
    const image = await uploadDrawing('products', picture, '');
    await addGroup(CATEGORY, { name, nameTa, image, position: index + 1 });
  }
  for (const [index, [name, landmark]] of DISTRICTS.entries()) {
    const image = await uploadDrawing('districts', slugOf(name), landmark);
    await addGroup(DISTRICT, { name, nameTa: tamilDistrictName(name), image, position: index + 1 });
  }
}

async function addProduct(sample: SampleProduct): Promise<void> {
  const { name, subtitle, description, hsn, gstPercent, packs } = sample;
  if (await idOf(PRODUCT, name)) return;
  const data = {
    name,
    nameTa: sample.tamil,
    subtitle,
    description,
    hsn,
    gstPercent,
    packs,
    isTrending: TRENDING.includes(name),
    images: [await uploadDrawing('products', slugOf(name), '')],
    category: await idOf(CATEGORY, sample.category),
    district: await idOf(DISTRICT, sample.district),
  };
  await inTransaction(async () => {
    const product = await host()
      .documents(PRODUCT)
      .create({ data, populate: ['packs'] });
    const lines = product.packs.map(({ sku }: { sku: string }) => ({ sku, name, quantity: STOCK_PER_PACK }));
    await addStock(lines, { actor: 'system', reason: 'Sample stock' });
  });
}

/**
 * Loads the sample shop, once, and only into an empty catalogue. A load that was interrupted carries on;
 * after a finished one, what the owner deletes stays deleted.
 */
export async function loadSample(onProgress: (done: number, total: number) => void): Promise<void> {
  const state = await host().store.get(MARK);
  if (state === 'loaded' || (state !== 'loading' && (await host().documents(PRODUCT).count({})) > 0)) return;

  await host().store.set({ ...MARK, value: 'loading' });
  onProgress(0, catalogue.length);
  await addGroups();
  for (const [index, product] of catalogue.entries()) {
    await addProduct(product);
    onProgress(index + 1, catalogue.length);
  }
  await host().store.set({ ...MARK, value: 'loaded' });
}
