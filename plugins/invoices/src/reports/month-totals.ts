import type { MonthSummary } from '@porunai/domain/api/orders/invoices';
import { toRupees } from '@porunai/domain/money/paise';
import type { Span } from '@porunai/domain/time/month';
import { addUp, type Tax } from '@porunai/domain/money/tax';
import { countOf } from '@porunai/kit/db/database';
import { serveTax } from '../queries';
import { documents, lines, type DocumentRow, type LineRow } from '../tables';

const MOST_NAMED = 20;

export function issuedIn({ from, until }: Span): ReturnType<typeof documents> {
  return documents().where('issued_at', '>=', from).where('issued_at', '<', until);
}

async function sumsOf(span: Span, kind: DocumentRow['kind']): Promise<Tax & { count: number }> {
  const [row] = await issuedIn(span)
    .where({ kind })
    .count({ count: '*' })
    .sum<Record<string, unknown>[]>({ taxable: 'taxable', cgst: 'cgst', sgst: 'sgst', igst: 'igst' });
  const of = (name: string): number => Number(row?.[name] ?? 0);
  return { count: of('count'), taxable: of('taxable'), cgst: of('cgst'), sgst: of('sgst'), igst: of('igst') };
}

export async function monthTotals(
  span: Span,
): Promise<Pick<MonthSummary, 'invoices' | 'creditNotes' | 'net'>> {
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

/** A warning about some things, by name, or none if there are none. */
export function warningAbout(names: string[], what: string): string[] {
  const more = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : '';
  return names.length > 0 ? [`${what}: ${names.slice(0, MOST_NAMED).join(', ')}${more}.`] : [];
}

export async function invoiceWarnings(span: Span): Promise<string[]> {
  const invoices = (): ReturnType<typeof documents> => issuedIn(span).where({ kind: 'invoice' });
  const taxed = (): ReturnType<typeof documents> => invoices().whereNot({ seller_gstin: '' });
  const items = async (like: Partial<LineRow>): Promise<string[]> => {
    const query = lines().where(like).whereIn('document_id', taxed().select('id'));
    return (await query.distinct('name').orderBy('name')).map(({ name }) => name);
  };
  const counted = async (
    query: ReturnType<typeof documents>,
    what: string,
    advice: string,
  ): Promise<string[]> => {
    const count = await countOf(query);
    return count > 0 ? [`${what}: ${count}. ${advice}`] : [];
  };
  const gstins = (await taxed().distinct('seller_gstin')).map((row) => row.seller_gstin);
  return [
    ...(await counted(
      invoices().where({ seller_gstin: '' }).whereNot({ supply: 'local' }),
      'Sales to other states without a GSTIN',
      'A seller without one generally may not make them.',
    )),
    ...(await counted(
      invoices().where((lacks) => lacks.where({ seller_address: '' }).orWhere({ seller_fssai: '' })),
      'Invoices without your address or FSSAI number',
      'Later ones have what is in Settings.',
    )),
    ...warningAbout(await items({ hsn: '' }), 'Invoiced without an HSN code'),
    ...warningAbout(
      await items({ rate_from: 'default' }),
      'Taxed at the default rate, having none of their own',
    ),
    ...warningAbout(gstins.length > 1 ? gstins : [], 'The GSTR-1 sheets mix more than one GSTIN'),
  ];
}

/** The orders invoiced in a span, as a query for their ids. */
export function invoicedIn(span: Span): ReturnType<typeof documents> {
  return issuedIn(span).where({ kind: 'invoice' }).select('reference') as ReturnType<typeof documents>;
}
