import sharp from 'sharp';

/** A JPEG as a phone makes it. With `orientation` 6 it lies on its side, and says so. */
export async function photo({
  name = 'IMG 0042.jpg',
  background = 'orange',
  orientation = 1,
  width = 900,
} = {}) {
  const bytes = await sharp({ create: { width, height: (width * 2) / 3, channels: 3, background } })
    .withMetadata({ orientation })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '8/1 43/1 0/1' } })
    .jpeg()
    .toBuffer();
  return new File([bytes], name, { type: 'image/jpeg' });
}

/** A multipart body. Files go as files, a list of them under one name, and anything else that isn't text as JSON. */
export function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if ([value].flat()[0] instanceof File) for (const file of [value].flat()) form.append(name, file);
    else if (value !== undefined) form.set(name, typeof value === 'object' ? JSON.stringify(value) : value);
  }
  return form;
}

export async function productForm(fields = {}) {
  return formOf({
    name: 'Jangiri',
    subtitle: 'New',
    description: 'Made today.',
    category: 'Sweets',
    district: 'Madurai',
    variants: [{ weights: [{ value: 250, unit: 'g', price: 120, quantity: 8 }] }],
    // Too small to be worth resizing, which is most of what adding a product costs.
    images: await photo({ width: 150 }),
    ...fields,
  });
}

export async function fetchPicture(address) {
  return sharp(Buffer.from(await (await fetch(address)).arrayBuffer())).metadata();
}
