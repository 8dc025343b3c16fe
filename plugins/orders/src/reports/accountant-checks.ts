import type { MonthSummary } from '@porunai/domain/api/money/invoices';
import type { Span } from '@porunai/domain/time/month';
import { gstinsIn, invoicedIn, invoiceWarnings, totalsOf, warningAbout } from '@porunai/invoices/service';
import { countOpenIssues } from '@porunai/payments/service';
import { orders } from '../tables';
import { placedIn } from './money-sheets';

// These may run in a process that has the database, but neither the settings nor the catalogue.

function numbersOf(query: ReturnType<typeof orders>): Promise<string[]> {
  return query.orderBy('serial').pluck('number');
}

/** What to look at before filing. `aboutCatalogue` are the warnings about what is on sale. */
export async function warningsOf(span: Span, aboutCatalogue: string[]): Promise<string[]> {
  const gstins = await gstinsIn(span);
  const cancelled = orders().where({ status: 'cancelled' }).whereIn('id', invoicedIn(span));
  const issues = await countOpenIssues();
  return [
    ...(await invoiceWarnings(span)),
    ...aboutCatalogue,
    ...warningAbout(
      gstins.length > 1 ? gstins : [],
      'Each of these GSTINs has its own GSTR-1 file, and the workbook’s sheets mix them',
    ),
    ...warningAbout(
      await numbersOf(cancelled.clone().where({ to_settle: true })),
      'Invoiced, then cancelled unpaid. These count as sales until you record what became of the parcel',
    ),
    ...warningAbout(
      await numbersOf(cancelled.clone().where({ to_refund: true })),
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
  return {
    ...(await totalsOf(span)),
    warnings: await warningsOf(span, aboutCatalogue),
    gstins: await gstinsIn(span),
  };
}
