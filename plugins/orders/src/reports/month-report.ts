import type { FileAnswer } from '@porunai/domain/api/file';
import type { MonthSummary } from '@porunai/domain/api/orders/invoices';
import { monthOf, spanOfMonth, type Span } from '@porunai/domain/time/month';
import { formatMessage } from '@porunai/domain/i18n/messages';
import {
  invoicedIn,
  invoiceWarnings,
  monthSheets,
  monthTotals,
  warningAbout,
} from '@porunai/invoices/service';
import { now } from '@porunai/kit/clock';
import { countOf, inSnapshot } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { makeWorkbook } from '@porunai/kit/documents/workbook';
import { moneySheets, placedIn } from './money-sheets';
import { orders } from '../tables';

/** A month is read into memory whole. */
const MOST_ORDERS = 30_000;

async function numbersOf(query: ReturnType<typeof orders>): Promise<string[]> {
  return (await query.orderBy('serial').select('number')).map(({ number }) => number);
}

async function warningsOf(span: Span): Promise<string[]> {
  const cancelled = orders().where({ status: 'cancelled' }).whereIn('id', invoicedIn(span));
  return [
    ...(await invoiceWarnings(span)),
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
  ];
}

export function monthSummary(month: string): Promise<MonthSummary> {
  const span = spanOfMonth(month);
  return inSnapshot(async () => {
    const oldest = await orders().orderBy('created_at').first('created_at');
    return {
      month,
      months: { first: monthOf(new Date(oldest?.created_at ?? now())), last: monthOf(now()) },
      ...(await monthTotals(span)),
      warnings: await warningsOf(span),
    };
  });
}

export async function monthWorkbook(month: string): Promise<FileAnswer> {
  const span = spanOfMonth(month);
  if ((await countOf(placedIn(span))) > MOST_ORDERS)
    throw new ApiError(
      413,
      'TOO_LARGE',
      formatMessage('invoice.monthTooLarge', { limit: MOST_ORDERS.toLocaleString('en-IN') }),
    );
  // Read at one moment, so that the sheets agree with one another while the shop goes on selling.
  const sheets = await inSnapshot(async () => {
    const { summary, registers, gstr1 } = await monthSheets(span);
    const rows = (await warningsOf(span)).map((warning) => [warning]);
    const toCheck = { name: 'To check', columns: [{ head: 'Before you file', width: 150 }], rows };
    const { placed, paid, refunded } = await moneySheets(span);
    return [summary, ...(rows.length > 0 ? [toCheck] : []), placed, ...registers, paid, refunded, ...gstr1];
  });
  return { name: `accounts-${month}`, type: 'xlsx', bytes: await makeWorkbook(sheets) };
}
