import * as z from 'zod';
import { errorKey, line } from '../../validation/fields';
import { MAX_SELECTED } from '../../orders/packing';

/** One entry for each selected order. */
export function perOrder<Entry extends z.ZodType>(
  entry: Entry,
): z.ZodType<z.output<Entry>[], z.input<Entry>[]> {
  return z
    .array(z.unknown(), errorKey('selection.empty'))
    .min(1, errorKey('selection.empty'))
    .max(MAX_SELECTED, errorKey('selection.tooMany'))
    .pipe(z.array(entry) as z.ZodType<z.output<Entry>[], unknown[]>) as z.ZodType<
    z.output<Entry>[],
    z.input<Entry>[]
  >;
}

/** Always ids, never a filter: an order that arrived after the admin looked can't be swept in. */
export const selection = z.object({
  ids: perOrder(line(200))
    .transform((ids) => [...new Set(ids)])
    .describe('Orders’ ids.'),
});
