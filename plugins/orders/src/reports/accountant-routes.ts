import { gstRatesOnSale } from '@porunai/catalogue/service';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { monthOf, monthsOf, spanOfMonth, type ReturnPeriod, type Span } from '@porunai/domain/time/month';
import {
  gstinsIn,
  invoicedIn,
  invoiceWarnings,
  rateWarnings,
  totalsOf,
  warningAbout,
} from '@porunai/invoices/service';
import { now } from '@porunai/kit/clock';
import { settings } from '@porunai/kit/config/settings';
import { largeFile, type FileParts } from '@porunai/kit/documents/large-file';
import { ApiError } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { countOpenIssues } from '@porunai/payments/service';
import { orders } from '../tables';
import type * as files from './accountant-files';
import { placedIn } from './money-sheets';

interface Period {
  month: string;
  span: Span;
  /** For a file's name. */
  name: string;
}

function periodOf({
  month = monthOf(now()),
  period = 'month',
}: {
  month?: string;
  period?: ReturnPeriod;
}): Period {
  return {
    month,
    span: spanOfMonth(month, period),
    name: [...new Set(monthsOf(month, period))].join('-to-'),
  };
}

function fileOf<Name extends keyof typeof files>(
  name: Name,
  ...args: Parameters<(typeof files)[Name]>
): FileParts {
  return largeFile({ module: require.resolve('./accountant-files'), name, args });
}

function numbersOf(query: ReturnType<typeof orders>): Promise<string[]> {
  return query.orderBy('serial').pluck('number');
}

/** What will be invoiced next, so it matters only to a shop that charges tax. */
function catalogueWarnings(): string[] {
  const { gstin, compositionScheme, defaultGstPercent } = settings();
  if (!gstin || compositionScheme) return [];
  return rateWarnings(
    [...gstRatesOnSale(), { name: 'the default rate in Settings', percent: defaultGstPercent }],
    'On sale',
  );
}

async function warningsOf(span: Span, gstins: string[]): Promise<string[]> {
  const cancelled = orders().where({ status: 'cancelled' }).whereIn('id', invoicedIn(span));
  const issues = await countOpenIssues();
  return [
    ...(await invoiceWarnings(span)),
    ...catalogueWarnings(),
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

export const accountantRoutes: Route[] = [
  route('GET /api/accountant/summary', async ({ input }) => {
    const { month, span } = periodOf(input);
    const oldest = await orders().orderBy('created_at').first('created_at');
    const gstins = await gstinsIn(span);
    return {
      month,
      period: input.period,
      months: { first: monthOf(new Date(oldest?.created_at ?? now())), last: monthOf(now()) },
      ...(await totalsOf(span)),
      warnings: await warningsOf(span, gstins),
      gstins,
    };
  }),

  route('GET /api/accountant/workbook', async ({ input }) => {
    const { span, name } = periodOf(input);
    const warnings = await warningsOf(span, await gstinsIn(span));
    return { name: `accounts-${name}`, type: 'xlsx', bytes: fileOf('workbook', span, warnings) } as const;
  }),

  route('GET /api/accountant/gstr1', async ({ input }) => {
    const { span, name } = periodOf(input);
    const gstin = (await gstinsIn(span)).find((one) => one === (input.gstin ?? one));
    if (!gstin) throw new ApiError(409, 'NO_GSTIN', formatMessage('invoice.noGstin'));
    return { name: `gstr1-${gstin}-${name}`, type: 'json', bytes: fileOf('gstr1Json', span, gstin) } as const;
  }),

  route('GET /api/accountant/tally', ({ input }) => {
    const { span, name } = periodOf(input);
    return { name: `tally-${name}`, type: 'xml', bytes: fileOf('tallyXml', span, settings()) } as const;
  }),
];
