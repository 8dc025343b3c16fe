import readExcelFile from 'read-excel-file/node';
import { extractText } from 'unpdf';

/** The text of each page of a PDF that a call answered with. */
export async function pagesOf({ status, text, bytes }) {
  if (status !== 200) throw new Error(`Expected a PDF, got ${status}: ${text}`);
  return (await extractText(new Uint8Array(bytes))).text.map((page) => page.replace(/\s+/g, ' '));
}

/** Each sheet of a workbook by its name, as rows keyed by their heads. */
export async function sheetsOf(bytes) {
  const sheets = await readExcelFile(bytes);
  return Object.fromEntries(
    sheets.map(({ sheet, data: [heads, ...rows] }) => [
      sheet,
      rows.map((row) => Object.fromEntries(heads.map((head, at) => [head, row[at]]))),
    ]),
  );
}

export function positionOf({ invoiceNumber }) {
  return Number(invoiceNumber.split('/')[2]);
}

/**
 * Places 36 orders at once, of which 12 are declined, and gives the positions of their invoices. Shoppers and packs
 * differ, or the locks on those would put the orders in line by themselves.
 */
export async function raceForNumbers(shops) {
  const racers = [];
  for (const slug of ['seedai', 'ellu-urundai', 'kadambur-poli', 'achu-murukku'])
    racers.push({ token: (await shops[0].shopper()).token, sku: (await shops[0].pack(slug)).sku });
  const answers = await Promise.all(
    Array.from({ length: 36 }, (_, at) => {
      const { token, sku } = racers[at % racers.length];
      const card = { paymentMethod: 'card', paymentDetails: { cardLast4: at % 3 ? '4242' : '0002' } };
      return shops[at % shops.length].as(token).order([{ sku, quantity: 1 }], card);
    }),
  );
  const paid = answers.filter(({ status }) => status !== 402);
  return paid.map(({ body }) => positionOf(body.order)).sort((a, b) => a - b);
}

/** The width and height of each picture that a PDF holds. */
export function picturesIn({ bytes }) {
  const objects = bytes.toString('latin1').matchAll(/\/Subtype \/Image[^>]*?\/Width (\d+)\s+\/Height (\d+)/g);
  return [...objects].map(([, width, height]) => [Number(width), Number(height)]);
}
