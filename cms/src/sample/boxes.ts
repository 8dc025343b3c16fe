import { findAll, saveContent } from '@porunai/catalogue/service';
import type { Box } from '@porunai/domain/catalogue/pack';
import { slugOf } from '@porunai/domain/catalogue/slug';
import { uploadDrawing } from './upload-drawing';

const FESTIVAL_CONTENTS = { 'Tirunelveli Halwa': 1, 'Kovilpatti Kadalai Mittai': 2, 'Thenkuzhal Murukku': 1 };

const CHOICES = [
  'Kovilpatti Kadalai Mittai',
  'Ellu Urundai',
  'Thenkuzhal Murukku',
  'Sattur Kara Sevu',
  'Madurai Mixture',
  'Nendran Banana Chips',
];

const FESTIVAL_BOX = {
  name: 'Festival Gift Box',
  nameTa: 'பண்டிகைப் பரிசுப் பெட்டி',
  subtitle: 'Four packs, tied with a ribbon',
  subtitleTa: 'ரிப்பன் கட்டிய பெட்டியில் நான்கு பாக்கெட்டுகள்',
  description:
    'The favourites of the south in one red box, ready to give for Deepavali, Pongal or a wedding.',
  descriptionTa:
    'தென்னாட்டின் பிடித்தமான பண்டங்கள் ஒரே சிவப்புப் பெட்டியில். தீபாவளி, பொங்கல், திருமணம் என எதற்கும் பரிசளிக்கலாம்.',
};

const OWN_BOX = {
  name: 'Fill Your Own Box',
  nameTa: 'நீங்களே நிரப்பும் பெட்டி',
  subtitle: 'Any four packs, for one price',
  subtitleTa: 'ஏதேனும் நான்கு பாக்கெட்டுகள், ஒரே விலையில்',
  description:
    'You know what they like. Choose four packs, the same or different, and we pack them as a gift.',
  descriptionTa:
    'அவர்களுக்கு என்ன பிடிக்கும் என்று உங்களுக்குத் தெரியும். நான்கு பாக்கெட்டுகளைத் தேர்ந்தெடுங்கள், பரிசாகக் கட்டித் தருகிறோம்.',
};

/** That of the product's smallest pack. */
async function skuOf(name: string): Promise<string> {
  return (await findAll('product', { name }))[0]?.packs[0]?.sku ?? '';
}

async function addBox(
  words: typeof OWN_BOX,
  category: string,
  pack: { box: Box; [field: string]: unknown },
): Promise<void> {
  if ((await findAll('product', { name: words.name })).length > 0) return;
  await saveContent('product', undefined, {
    ...words,
    packs: [pack],
    images: [await uploadDrawing('products', slugOf(words.name))],
    category: (await findAll('category', { name: category }))[0]?.documentId,
    district: (await findAll('district', { name: 'Tirunelveli' }))[0]?.documentId,
  });
}

/** A box of each kind. Their stock, tax and labels follow from the sample's own packs. */
export async function addSampleBoxes(): Promise<void> {
  const contents = [];
  for (const [name, quantity] of Object.entries(FESTIVAL_CONTENTS))
    contents.push({ sku: await skuOf(name), quantity });
  await addBox(FESTIVAL_BOX, 'Sweets', { value: 850, unit: 'g', price: 399, box: { contents } });

  const choices = [];
  for (const name of CHOICES) choices.push(await skuOf(name));
  await addBox(OWN_BOX, 'Snacks', {
    value: 4,
    unit: 'pcs',
    price: 349,
    box: { fillable: { size: 4, choices } },
  });
}
