import type { Redirect } from '@porunai/domain/pages/redirects';
import { textOf, TOP_ROWS } from './files/grid';
import { readGrids } from './files/read-grids';
import { headingKey } from './table/headings';

export type RedirectRow = Redirect & { row: number };

/** Shopify's headings, those of WordPress's plugins, and our own. */
const FROM = /^(redirectfrom|from|path|source|(old|source|from)(url|address|link|path)|old)$/;
const TO =
  /^(redirectto|to|target|destination|leadsto|(new|target|destination|to)(url|address|link|path)|new)$/;

/** Without headings, the first two columns count, from the first row that has an address. */
export async function parseRedirects(bytes: Buffer): Promise<RedirectRow[]> {
  const [{ rows = [] } = {}] = await readGrids(bytes);
  const top = rows.slice(0, TOP_ROWS).map(({ cells }) => cells.map((cell) => headingKey(textOf(cell))));
  const columnsIn = (keys: string[]): number[] =>
    [FROM, TO].map((names) => keys.findIndex((key) => names.test(key)));
  const first = rows.findIndex(({ cells }) => cells.some((cell) => textOf(cell).includes('/')));
  const heading = top.slice(0, Math.max(first, 0)).find((keys) => !columnsIn(keys).includes(-1));
  const [from = 0, to = 1] = heading ? columnsIn(heading) : [];
  return (first < 0 ? [] : rows.slice(heading ? top.indexOf(heading) + 1 : first)).map(
    ({ number, cells }) => ({
      row: number,
      from: textOf(cells[from]),
      to: textOf(cells[to]),
    }),
  );
}
