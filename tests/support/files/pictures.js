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

/** A bakery's logo with a clear ground: a loaf, and if it is wide the name beside it. */
export async function logo({ isWide = true } = {}) {
  const width = isWide ? 730 : 160;
  const name =
    '<text x="176" y="108" font-family="sans-serif" font-size="78" font-weight="700" fill="#4a2a12">Anbu Bakery</text>';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="160"><circle cx="80" cy="80" r="76" fill="#4a2a12"/><rect x="28" y="54" width="104" height="56" rx="28" fill="#f0b95a"/><path d="m58 60 10 22m8-24 10 24m8-22 10 22" stroke="#4a2a12" stroke-width="5"/>${isWide ? name : ''}</svg>`;
  return new File([await sharp(Buffer.from(svg)).png().toBuffer()], 'logo.png', { type: 'image/png' });
}

/** Where a page may load pictures from. A process keeps each site that it has seen, so a shared shop has other tests' too. */
export async function pictureOrigins(shop, page = '/') {
  const policy = (await shop.page(page)).headers.get('Content-Security-Policy');
  return /img-src ([^;]*)/.exec(policy)[1].split(' ');
}
