import { findAll, saveContent } from '@porunai/catalogue/service';
import { slugOf } from '@porunai/domain/catalogue/slug';
import { tamilDistrictName } from '@porunai/domain/delivery/places';
import { host } from '@porunai/kit/host';
import catalogue from './catalogue.json';
import { CATEGORIES, DISTRICTS, TRENDING } from './groups';
import { LABELS, PRODUCT_FAQS } from './labels';
import { IN_TAMIL } from './tamil';
import { uploadCloseUp, uploadDrawing } from './upload-drawing';
import { addBatches } from './batches';
import { addSampleBoxes } from './boxes';
import { addSampleBrand } from './brand';
import { SAMPLE_MARK } from './mark';
import { addContent } from './content';

type SampleProduct = (typeof catalogue)[number];

const STOCK = { quantity: 50, reason: 'Sample stock' };

async function idOf(type: 'category' | 'district' | 'product', name: string): Promise<string | undefined> {
  return (await findAll(type, { name }))[0]?.documentId;
}

async function addGroup(
  type: 'category' | 'district',
  data: { name: string; [field: string]: unknown },
): Promise<void> {
  if (!(await idOf(type, data.name))) await saveContent(type, undefined, data);
}

async function addGroups(): Promise<void> {
  for (const [index, [name, nameTa, picture]] of CATEGORIES.entries()) {
    const image = await uploadDrawing('products', picture);
    await addGroup('category', { name, nameTa, image, position: index + 1 });
  }
  for (const [index, [name, landmark]] of DISTRICTS.entries()) {
    const image = await uploadDrawing('districts', slugOf(name), landmark);
    await addGroup('district', { name, nameTa: tamilDistrictName(name), image, position: index + 1 });
  }
}

function dietOf({ category, veg }: SampleProduct): string {
  if (category === 'Crafts') return 'Not food';
  return veg ? 'Vegetarian' : 'Non-vegetarian';
}

/** The trending products have a gallery: a closer look, and the district that they come from. */
async function picturesOf({ name, district }: SampleProduct): Promise<number[]> {
  const first = await uploadDrawing('products', slugOf(name));
  if (!TRENDING.includes(name)) return [first];
  const closeUp = await uploadCloseUp(slugOf(name), `${name}, close up`);
  return [first, closeUp, await uploadDrawing('districts', slugOf(district))];
}

async function addProduct(sample: SampleProduct): Promise<void> {
  const { name, subtitle, description, hsn, gstPercent, shelfLifeDays } = sample;
  if (await idOf('product', name)) return;
  const [ratingValue, ingredients, allergens, howToUse] = LABELS[name] ?? [];
  const [subtitleTa, descriptionTa, ingredientsTa, allergensTa, howToUseTa] = IN_TAMIL[name] ?? [];
  await saveContent('product', undefined, {
    ...{ subtitleTa, descriptionTa, ingredientsTa, allergensTa, howToUseTa },
    name,
    nameTa: sample.tamil,
    subtitle,
    description,
    hsn,
    gstPercent,
    shelfLifeDays,
    diet: dietOf(sample),
    ratingValue,
    ingredients,
    allergens,
    howToUse,
    faqs: PRODUCT_FAQS[name],
    packs: sample.packs.map((pack) => ({ ...pack, stock: STOCK })),
    isTrending: TRENDING.includes(name),
    images: await picturesOf(sample),
    category: await idOf('category', sample.category),
    district: await idOf('district', sample.district),
  });
}

/**
 * Loads the sample shop, once, and only into an empty catalogue. A load that was interrupted carries on;
 * after a finished one, what the owner deletes stays deleted.
 */
export async function loadSample(onProgress: (done: number, total: number) => void): Promise<void> {
  const state = await host().store.get(SAMPLE_MARK);
  if (state === 'loaded' || (state !== 'loading' && (await findAll('product')).length > 0)) return;

  await host().store.set({ ...SAMPLE_MARK, value: 'loading' });
  onProgress(0, catalogue.length);
  await addGroups();
  for (const [index, product] of catalogue.entries()) {
    await addProduct(product);
    onProgress(index + 1, catalogue.length);
  }
  await addBatches();
  await addSampleBoxes();
  await addContent();
  await addSampleBrand();
  await host().store.set({ ...SAMPLE_MARK, value: 'loaded' });
}
