import fs from 'node:fs';
import { createRequire } from 'node:module';
import zlib from 'node:zlib';
import sharp from 'sharp';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';

const DPI = 203;

/** The drawing commands of each page, which pdfkit starts by turning the page over. */
function contentsOf(bytes) {
  return [...bytes.toString('latin1').matchAll(/\/Length (\d+)\n\/Filter \/FlateDecode\n>>\nstream\n/g)]
    .map(({ 0: head, 1: length, index }) => bytes.subarray(index + head.length).subarray(0, Number(length)))
    .map((stream) => zlib.inflateSync(stream).toString('latin1'))
    .filter((content) => content.startsWith('1 0 0 -1 0 '));
}

/** A page's black rectangles, as a label printer's dots. */
async function printed(content) {
  const fills = content.matchAll(/((?:^[\d. ]+ re\n)+)\/DeviceRGB cs\n0 0 0 scn\nf$/gm);
  const rectangles = [...fills]
    .flatMap(([, lines]) => lines.trim().split('\n'))
    .map((line) => line.split(' '))
    .map(([x, y, width, height]) => `<rect x="${x}" y="${y}" width="${width}" height="${height}"/>`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${4 * DPI}" height="${6 * DPI}" viewBox="0 0 288 432">${rectangles.join('')}</svg>`;
  const grey = await sharp(Buffer.from(svg)).flatten({ background: 'white' }).png().toBuffer();
  return sharp(grey).threshold().png().toBuffer();
}

/** A PNG of the bars on each page of a PDF of labels and slips. */
export function printedPages({ bytes }) {
  return Promise.all(contentsOf(bytes).map(printed));
}

/** What ZXing, which shares no code with what drew them, reads on each page of a PDF. */
export async function barcodesIn(file) {
  const wasm = createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm');
  void prepareZXingModule({ overrides: { wasmBinary: fs.readFileSync(wasm) } });
  const read = async (png) => (await readBarcodes(png, { formats: ['Code128'] })).map(({ text }) => text);
  return Promise.all((await printedPages(file)).map(read));
}
