import type { MonthSummary } from '@porunai/domain/api/money/invoices';
import type { Span } from '@porunai/domain/time/month';
import { gstinsOf, invoicedIn, invoiceWarnings, totalsOf, warningAbout } from '@porunai/invoices/service';
import { countOpenIssues } from '@porunai/payments/service';
import { orders } from '../tables';
import { currentBooks } from './books/books';
import { placedIn } from './money-sheets';

function numbersOf(query: ReturnType<typeof orders>): Promise<string[]> {
  return query.orderBy('serial').pluck('number');
}

/** The numbers of the cancelled orders that wait for this, and were invoiced in the span. */
async function cancelledIn(span: Span, toDo: 'to_settle' | 'to_refund'): Promise<string[]> {
  const waiting = await orders().whereRaw(toDo).orderBy('serial').select('id', 'number', 'status');
  const cancelled = waiting.filter(({ status }) => status === 'cancelled');
  const invoiced = await invoicedIn(
    span,
    cancelled.map(({ id }) => id),
  );
  return cancelled.flatMap(({ id, number }) => (invoiced.has(id) ? number : []));
}

/** What to look at before filing. `aboutCatalogue` are the warnings about what is on sale. */
export async function warningsOf(span: Span, aboutCatalogue: string[]): Promise<string[]> {
  const { tax } = await currentBooks();
  const gstins = gstinsOf(tax.daysIn(span));
  const issues = await countOpenIssues();
  return [
    ...invoiceWarnings(tax, span),
    ...aboutCatalogue,
    ...warningAbout(
      gstins.length > 1 ? gstins : [],
      'Each of these GSTINs has its own GSTR-1 file, and the workbook’s sheets mix them',
    ),
    ...warningAbout(
      await cancelledIn(span, 'to_settle'),
      'Invoiced, then cancelled unpaid. These count as sales until you record what became of the parcel',
    ),
    ...warningAbout(
      await cancelledIn(span, 'to_refund'),
      'Cancelled, with money still owed. A credit note comes when you make the refund',
    ),
    ...warningAbout(
      await numbersOf(placedIn(span).where({ invoicing: 'outside' })),
      'Shipped before the shop made invoices, so in no sum here',
    ),
    ...warningAbout(
      await numbersOf(placedIn(span).where({ invoicing: 'behind' })),
      'An invoice or a credit note is still to be issued',
    ),
    ...(issues > 0 ? [`Entries that are open under Money to check: ${issues}.`] : []),
  ];
}

export async function summaryOf(
  span: Span,
  aboutCatalogue: string[],
): Promise<Pick<MonthSummary, 'invoices' | 'creditNotes' | 'net' | 'warnings' | 'gstins'>> {
  const days = (await currentBooks()).tax.daysIn(span);
  return { ...totalsOf(days), gstins: gstinsOf(days), warnings: await warningsOf(span, aboutCatalogue) };
}
