import { barcodeKey } from '@porunai/domain/catalogue/barcode';
import { IMPORT_HEADINGS } from '@porunai/domain/catalogue/import-fields';
import { isResized, PRINTED_FIELDS, type PackDraft } from '@porunai/domain/catalogue/pack';
import { formatPaise, formatRupees, toPaise, toRupees } from '@porunai/domain/money/paise';
import { withGst } from '../gst-prices';
import { issueAt } from '../import/messages';
import type { Issue } from '../parse/parsed-file';
import type { PackPlan } from './plan';

export function printedInWords({ mrp, barcode }: PackDraft): Record<(typeof PRINTED_FIELDS)[number], string> {
  return { mrp: mrp ? formatRupees(mrp) : 'None', barcode: barcode || 'None' };
}

/** Gives `after` its MRP and barcode. Those of an old size go, unless the file gives them again. */
export function planPrinted(
  { parsed, before, after }: Pick<PackPlan, 'parsed' | 'before' | 'after'>,
  name: string,
  gstPercent: number | undefined,
): { problems: Issue[]; warnings: Issue[] } {
  const warnings: Issue[] = [];
  const isNewSize = Boolean(before && isResized(before, after));
  for (const field of PRINTED_FIELDS)
    Object.assign(after, { [field]: isNewSize ? null : (before?.[field] ?? null) });

  const price = toPaise(after.price ?? 0);
  if (parsed.mrp) {
    const mrp = parsed.mrp.value && withGst(parsed.mrp.value, (parsed.isMrpBeforeGst && gstPercent) || 0);
    if (!mrp || mrp >= price) after.mrp = mrp && toRupees(mrp);
    else if (mrp !== toPaise(after.mrp ?? 0))
      warnings.push(
        issueAt(parsed.mrp, 'lowMrp', { name, mrp: formatPaise(mrp), price: formatPaise(price) }),
      );
  }
  if (parsed.barcode) {
    const [code, had] = [parsed.barcode.value, before?.barcode];
    // The shop's may have the zeros that a spreadsheet has dropped.
    const isShorter = code && had && had.length > code.length && barcodeKey(had) === barcodeKey(code);
    after.barcode = isShorter ? had : code;
  }

  for (const field of PRINTED_FIELDS) {
    if (!isNewSize || !before?.[field]) continue;
    const values = { name, field: IMPORT_HEADINGS[field], value: printedInWords(before)[field] };
    if (after[field] === before[field])
      warnings.push(issueAt(parsed[field] ?? parsed, 'resizedKeeps', values));
    else if (!after[field]) warnings.push(issueAt(parsed.size ?? parsed, 'resizedLoses', values));
  }
  if (!after.mrp || price <= toPaise(after.mrp)) return { problems: [], warnings };
  const values = { name, price: formatPaise(price), mrp: formatRupees(after.mrp) };
  return { problems: [issueAt(parsed.price ?? parsed, 'aboveMrp', values)], warnings };
}
