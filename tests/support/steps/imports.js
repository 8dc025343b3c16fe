import { ok } from '../shop/client.js';
import { formOf } from '../files/pictures.js';

export async function sendImport(shop, content, choices = {}) {
  const file = new File([Array.isArray(content) ? content.join('\n') : content], 'prices.csv');
  return (await shop.admin()).post('/api/products/import', formOf({ file, ...choices }));
}

/** The report on some lines of CSV, or a file's bytes. */
export function importFile(shop, content, choices) {
  return ok(sendImport(shop, content, choices));
}

/** Any write to the catalogue or to stock changes this. */
export async function lastChange(shop) {
  return shop.sql("select max(id) as id from kit_changes where topic in ('catalogue', 'stock')");
}

/** A picture of the sample, as a file's cell can name it. */
export async function samplePicture(shop) {
  return new URL((await shop.product('seedai')).imageUrl).pathname.split('/').at(-1);
}

export function notesOf(notes) {
  return notes.map(({ row, column, message }) => `${row} ${column}: ${message}`);
}
