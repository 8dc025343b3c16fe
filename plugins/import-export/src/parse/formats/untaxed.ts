import type { Entry } from '../entry';
import { indexBy } from '../../index-by';
import { excerpt } from '../issues';
import type { Column } from '../table/table';

/** Other shops say of each variant whether it bears tax. Here a product has one rate, which is 0 if none of them does. */
export function markUntaxed(
  entries: Entry[],
  column: Column | undefined,
  isUntaxed: (entry: Entry) => boolean,
): void {
  for (const rows of indexBy(entries, ({ key }) => key).values()) {
    const [head] = rows;
    const packs = rows.filter((entry) => entry.packs.length > 0);
    const [first] = packs.filter(isUntaxed);
    if (!head || !first || !column) continue;
    if (packs.every(isUntaxed)) {
      for (const { product } of rows) delete product.gstPercent;
      head.product.gstPercent = { row: first.row.number, column: column.name, value: 0 };
      first.row.warnOnce(column, 'untaxed');
    } else first.row.warn(column, 'partlyUntaxed', { name: excerpt(head.product.name?.value ?? '') });
  }
}
