// `npm run bench:pictures`: the shop's peak memory while six photos of 108 megapixels are uploaded at once. Linux only.
import sharp from 'sharp';
import { formOf, productForm } from '../tests/support/files/pictures.js';
import { openStage } from '../tests/support/runner/stage.js';
import { ok } from '../tests/support/shop/client.js';
import { convertersOf, readProc } from '../tests/support/shop/converters.js';
import { openShop } from '../tests/support/shop/shop.js';
import { signInToCms } from '../tests/support/steps/cms-api.js';

const FILE_BYTES = 9.5 * 1024 * 1024;
const KINDS = {
  jpeg: (image) => image.jpeg(),
  progressive: (image) => image.jpeg({ progressive: true }),
  png: (image) => image.png({ progressive: true, compressionLevel: 3 }),
};

/** On its side, as from a phone, and padded to the size of a real one. */
async function photo(kind) {
  const create = { width: 12_000, height: 9000, channels: 3, background: 'orange' };
  const bytes = await KINDS[kind](sharp({ create }).withMetadata({ orientation: 6 })).toBuffer();
  return new File([bytes, Buffer.alloc(FILE_BYTES - bytes.length)], kind);
}

const megabytes = (pid, field) =>
  Math.round((new RegExp(`${field}:\\s+(\\d+)`).exec(readProc(`${pid}/status`))?.[1] ?? 0) / 1024);

async function measure(kind) {
  const [file, shop] = await Promise.all([photo(kind), openShop('sqlite')]);
  const [admin, cms, { pid }] = [await shop.admin(), await signInToCms(shop), shop.process];
  const found = { kind, shopBeforeMb: megabytes(pid, 'VmRSS'), converters: 0, converterPeakMb: 0 };
  const watch = setInterval(() => {
    const children = convertersOf(shop.process);
    found.converters = Math.max(found.converters, children.length);
    found.converterPeakMb = Math.max(found.converterPeakMb, ...children.map((id) => megabytes(id, 'VmHWM')));
  }, 20);
  const startedAt = performance.now();
  await Promise.all(
    [1, 2, 3].flatMap((number) => [
      productForm({ name: `Photo ${number}`, images: file }).then((form) =>
        ok(admin.post('/api/products', form)),
      ),
      ok(cms.post('/cms/upload', formOf({ files: file }))),
    ]),
  );
  clearInterval(watch);
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  const shopPeakMb = megabytes(pid, 'VmHWM');
  await shop.process.stop();
  return { ...found, shopPeakMb, seconds };
}

const closeStage = await openStage({ onlySqlite: true });
const rows = [];
for (const kind of process.argv[2] ? process.argv.slice(2) : Object.keys(KINDS))
  rows.push(await measure(kind));
await closeStage();
console.table(rows);
