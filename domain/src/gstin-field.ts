import type * as z from 'zod';
import { fault, line } from './fields';
import { isGstin } from './gstin';
import type { SentenceKey } from './sentences';

/** A GSTIN as it is typed or pasted: in any case, with spaces, dashes or its label. */
export function gstin(key: SentenceKey): z.ZodType<string, string | number> {
  return line(100, key)
    .transform((typed) =>
      typed
        .toUpperCase()
        .replace(/^GST\D*/, '')
        .replace(/[ -]/g, ''),
    )
    .refine(isGstin, fault(key));
}
