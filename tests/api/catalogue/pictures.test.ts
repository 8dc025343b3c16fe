import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { startCloudinary } from '../../support/services/cloudinary.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { fetchPicture, formOf, photo, pictureOrigins, productForm } from '../../support/files/pictures.js';
import { convertersOf } from '../../support/shop/converters.js';
import { sharedShop } from '../../support/shop/shared-shop.js';
import { openShop } from '../../support/shop/shop.js';
import { DEFAULT_DATABASES, expectFailure } from '../../support/suite.js';

const MB = 1024 * 1024;
const svg = (inside) => `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400">${inside}</svg>`;
const file = (content, name, type = 'image/jpeg') => new File([content], name, { type });
const plain = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: 'red' }, limitInputPixels: false });

const CASES = ['on disk', 'at Cloudinary'].flatMap((place) =>
  DEFAULT_DATABASES.map((database) => [place, database]),
);

describe.each(CASES)('pictures kept %s, on %s', (place, database) => {
  let shop, admin, cms, cloud;
  beforeAll(async () => {
    if (place === 'at Cloudinary') cloud = await startCloudinary();
    shop = await (cloud
      ? openShop(database, { CLOUDINARY_URL: cloud.CLOUDINARY_URL })
      : sharedShop(database));
    [admin, cms] = [await shop.admin(), await signInToCms(shop)];
  });
  afterAll(async () => {
    await shop.release();
    cloud?.stop();
  });

  const create = async (fields) => admin.post('/api/products', await productForm(fields));
  const kept = async () => ({
    onDisk: fs.readdirSync(path.join(shop.settings.DATA_DIR, 'public/uploads')),
    inCloud: [...(cloud?.pictures.keys() ?? [])],
    rows: await shop.sql('select id from files order by id'),
  });

  test('a phone’s photo comes out upright, as WebP in every size, and without its location', async () => {
    const images = await photo({ orientation: 6, width: 3000 });
    expect((await sharp(await images.arrayBuffer()).metadata()).exif).toBeDefined();
    const [before, allowed] = [await kept(), await pictureOrigins(shop)];
    const { pictures, imageUrl, slug } = await ok(create({ images }));

    const sizes = pictures[0].srcSet.split(', ').map((entry) => entry.split(' '));
    expect(sizes.map(([, width]) => parseInt(width)).sort((a, b) => a - b)).toEqual([
      104, 240, 427, 800, 1333,
    ]);
    for (const [address, width] of sizes) {
      const found = await fetchPicture(new URL(address, shop.url));
      expect(found).toMatchObject({ format: 'webp', width: parseInt(width) });
      expect([found.height > found.width, found.exif, found.xmp]).toEqual([true, undefined, undefined]);
    }
    expect(imageUrl.startsWith((cloud ?? shop).url)).toBe(true);
    expect((await kept()).onDisk.length - before.onDisk.length).toBe(cloud ? 0 : 5);
    expect(await pictureOrigins(shop, `/fooditem/${slug}`)).toEqual(
      cloud ? [...allowed, cloud.url] : allowed,
    );
  });

  test('a PNG, a GIF, an AVIF and a plain SVG are taken, whatever their names say', async () => {
    const images = [
      file(await plain(50, 50).png().toBuffer(), 'அல்வா.jpg'),
      file(await plain(50, 50).gif().toBuffer(), 'what?: "x".GIF'),
      file(await plain(64, 64).avif().toBuffer(), 'no-ending', 'application/octet-stream'),
      file(svg('<circle r="90"/>'), 'logo.svg', 'image/svg+xml'),
    ];
    for (const address of (await ok(create({ images }))).images)
      expect((await fetchPicture(new URL(address, shop.url))).format).toBe('webp');
    for (const image of images) await ok(cms.post('/cms/upload', formOf({ files: image })));
  });

  test.each([
    ['text', () => file('Halwa 250', 'list.jpg'), 400, 'list.jpg is not a picture'],
    ['a PDF', () => file('%PDF-1.7\n', 'menu.pdf', 'application/pdf'), 400, 'menu.pdf is not a picture'],
    [
      'half a photo',
      async () => file((await photo()).slice(0, 900), 'cut.jpg'),
      400,
      'cut.jpg is not a picture',
    ],
    ['HEIC', () => file('\0\0\0\x18ftypheic\0\0\0\0', 'IMG.HEIC'), 400, 'save or share it as a JPEG'],
    ['an SVG with a script', () => file(svg('<script>alert(1)</script>'), 'a.svg'), 400, 'SVG with a script'],
    ['an SVG with a handler', () => file(svg('<g onload="alert(1)"/>'), 'a.png'), 400, 'SVG with a script'],
    ['a packed SVG', () => file(gzipSync(svg('<script/>')), 'a.svgz'), 400, 'is not a picture'],
    [
      'a vast drawing',
      () => file(svg('').replaceAll('"400"', '"20000"'), 'a.svg'),
      400,
      'more than 120 megapixels',
    ],
    ['a byte over 10 MB', () => file(Buffer.alloc(10 * MB + 1), 'big.jpg'), 413, 'is larger than 10 MB'],
    ['30 MB', () => file(Buffer.alloc(30 * MB), 'big.jpg'), 413, 'is larger than 10 MB'],
  ])('%s is refused alike by the API and the CMS, and nothing is kept', async (_, make, status, sentence) => {
    const before = await kept();
    const [bad, message] = [await make(), expect.stringContaining(sentence)];
    expectFailure(await create({ images: [await photo(), bad] }), status, expect.any(String), message);
    expect(await cms.post('/cms/upload', formOf({ files: bad }))).toMatchObject({
      status,
      body: { error: { message } },
    });
    expect(await kept()).toEqual(before);
  });

  test('a photo of exactly 10 MB is taken, and a thirteenth in one request is not', async () => {
    const small = await photo();
    const full = new File([small, Buffer.alloc(10 * MB - small.size)], 'full.jpg');
    await ok(create({ images: full }));
    await ok(cms.post('/cms/upload', formOf({ files: full })));
    expectFailure(await create({ images: Array(13).fill(small) }), 413, 'TOO_LARGE');
  });

  test('a product that is refused leaves no picture behind', async () => {
    const before = await kept();
    expectFailure(await create({ subtitle: '' }), 400, 'INVALID');
    expect(await kept()).toEqual(before);
  });

  test('a picture that is replaced shows on the next request, and one that is deleted though in use gives way to the placeholder', async () => {
    const { slug, _id, imageUrl } = await ok(create());
    const [{ id }] = (await cms.read(_id)).images;
    await ok(cms.post(`/cms/upload?id=${id}`, formOf({ files: await photo({ width: 600 }) })));
    const replaced = (await shop.product(slug)).imageUrl;
    expect(replaced).not.toBe(imageUrl);
    expect((await fetchPicture(replaced)).width).toBe(600);

    expect((await cms.delete(`/cms/upload/files/${id}`)).status).toBe(409);
    expect((await fetch(replaced)).status).toBe(200);
    await ok(cms.delete(`/cms/upload/files/${id}?evenIfUsed=true`));
    expect((await fetch(replaced)).status).toBe(404);
    expect((await shop.product(slug)).imageUrl).toBe(`${shop.url}/placeholder.svg`);
    expect((await shop.get('/placeholder.svg')).status).toBe(200);
  });

  if (place === 'on disk' && process.platform === 'linux') {
    test('large photos are converted outside the shop’s process, one at a time, and the shop outlives one that is killed', async () => {
      const large = await photo({ width: 6000 });
      const [seen, counts] = [new Set(), new Set()];
      const watch = setInterval(() => {
        const running = convertersOf(shop.process);
        counts.add(running.length);
        if (running[0] && seen.size === 0) process.kill(running[0], 'SIGKILL');
        for (const child of running) seen.add(child);
      }, 5);
      const toCms = () => cms.post('/cms/upload', formOf({ files: large }));
      const answers = await Promise.all([create({ images: large }), toCms(), toCms()]).finally(() =>
        clearInterval(watch),
      );
      expect([seen.size, Math.max(...counts)]).toEqual([3, 1]);
      expect(answers.filter(({ status }) => status >= 300)).toMatchObject([
        { status: 400, text: expect.stringContaining('needs more memory') },
      ]);
      expectFailure(await create({ images: file(large.slice(0, 20_000), 'cut.jpg') }), 400, 'BAD_PICTURE');
    });
  }

  if (place === 'at Cloudinary') {
    test('while Cloudinary is down, a save says so and changes nothing', async () => {
      cloud.isDown = true;
      expectFailure(await create({ name: 'Unlucky' }), 503, 'PICTURE_STORE');
      expect((await ok(shop.get('/api/search?q=unlucky'))).total).toBe(0);
      cloud.isDown = false;
      await ok(create({ name: 'Unlucky' }));
    });
  }
});
