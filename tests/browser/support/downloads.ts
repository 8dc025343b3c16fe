import fs from 'node:fs';
import { getDocumentProxy } from 'unpdf';

/** Taps a button, and gives its file in the shape of an answer from the API, which `pagesOf` reads. */
export async function download(button) {
  const [file] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: file.suggestedFilename(), status: 200, bytes: fs.readFileSync(await file.path()) };
}

export async function countPages({ bytes }) {
  return (await getDocumentProxy(new Uint8Array(bytes))).numPages;
}
