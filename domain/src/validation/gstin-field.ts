import type * as z from 'zod';
import { errorKey, line } from './fields';
import { isGstin } from '../money/gstin';
import type { MessageKey } from '../i18n/messages';

/** A GSTIN as it is typed or pasted: in any case, with spaces, dashes or its label. */
export function gstin(key: MessageKey): z.ZodType<string, string | number> {
  return line(100, key)
    .transform((typed) =>
      typed
        .toUpperCase()
        .replace(/^GST\D*/, '')
        .replace(/[ -]/g, ''),
    )
    .refine(isGstin, errorKey(key));
}
