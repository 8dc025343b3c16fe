import type { MonthSummary } from '@porunai/domain/api/money/invoices';
import { toRupees } from '@porunai/domain/money/paise';
import { addUp, type Tax } from '@porunai/domain/money/tax';
import type { Span } from '@porunai/domain/time/month';
import { serveTax } from '../queries';
import type { DocumentRow } from '../tables';
import { issuedIn } from './issued';

async function sumsOf(span: Span, kind: DocumentRow['kind']): Promise<Tax & { count: number }> {
  const [row] = await issuedIn(span)
    .where({ kind })
    .count({ count: '*' })
    .sum<Record<string, unknown>[]>({ taxable: 'taxable', cgst: 'cgst', sgst: 'sgst', igst: 'igst' });
  const of = (name: string): number => Number(row?.[name] ?? 0);
  return { count: of('count'), taxable: of('taxable'), cgst: of('cgst'), sgst: of('sgst'), igst: of('igst') };
}

export async function totalsOf(span: Span): Promise<Pick<MonthSummary, 'invoices' | 'creditNotes' | 'net'>> {
  const [sold, credited] = [await sumsOf(span, 'invoice'), await sumsOf(span, 'credit_note')];
  const serve = (tax: Tax): MonthSummary['net'] => ({
    ...serveTax(tax),
    total: toRupees(addUp([tax]).total),
  });
  const net = (part: keyof Tax): number => sold[part] - credited[part];
  return {
    invoices: { count: sold.count, ...serve(sold) },
    creditNotes: { count: credited.count, ...serve(credited) },
    net: serve({ taxable: net('taxable'), cgst: net('cgst'), sgst: net('sgst'), igst: net('igst') }),
  };
}

/** The GSTINs that have a return to file for a span, the latest first. */
export function gstinsIn(span: Span): Promise<string[]> {
  return issuedIn(span)
    .whereNot({ seller_gstin: '' })
    .where({ is_composition: false })
    .groupBy('seller_gstin')
    .orderByRaw('max(serial) desc')
    .pluck('seller_gstin');
}
