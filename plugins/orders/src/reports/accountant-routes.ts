import { gstRatesOnSale } from '@porunai/catalogue/service';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { monthOf, monthsOf, spanOfMonth, type ReturnPeriod, type Span } from '@porunai/domain/time/month';
import { gstinsOf, rateWarnings } from '@porunai/invoices/service';
import { now } from '@porunai/kit/clock';
import { settings } from '@porunai/kit/config/settings';
import { largeFile, type FileParts } from '@porunai/kit/jobs/own-process';
import { ApiError } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { orders } from '../tables';
import { summaryOf, warningsOf } from './accountant-checks';
import type * as files from './accountant-files';
import { currentBooks } from './books/books';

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

/** What will be invoiced next, so it matters only to a shop that charges tax. */
function catalogueWarnings(): string[] {
  const { gstin, compositionScheme, defaultGstPercent } = settings();
  if (!gstin || compositionScheme) return [];
  return rateWarnings(
    [...gstRatesOnSale(), { name: 'the default rate in Settings', percent: defaultGstPercent }],
    'On sale',
  );
}

/** With no sales, the shop's own GSTIN has an empty return to file. */
function orOwnGstin(used: string[]): string[] {
  const { gstin, compositionScheme } = settings();
  return used.length === 0 && gstin && !compositionScheme ? [gstin] : used;
}

export const accountantRoutes: Route[] = [
  route('GET /api/accountant/summary', async ({ input }) => {
    const { month, span } = periodOf(input);
    const oldest = await orders().orderBy('created_at').first('created_at');
    const summary = await summaryOf(span, catalogueWarnings());
    return {
      month,
      period: input.period,
      months: { first: monthOf(new Date(oldest?.created_at ?? now())), last: monthOf(now()) },
      ...summary,
      gstins: orOwnGstin(summary.gstins),
    };
  }),

  route('GET /api/accountant/workbook', async ({ input }) => {
    const { span, name } = periodOf(input);
    return {
      name: `accounts-${name}`,
      type: 'xlsx',
      bytes: fileOf('workbook', span, await warningsOf(span, catalogueWarnings())),
    } as const;
  }),

  route('GET /api/accountant/gstr1', async ({ input }) => {
    const { span, name } = periodOf(input);
    const used = gstinsOf((await currentBooks()).tax.daysIn(span));
    const gstin = orOwnGstin(used).find((one) => one === (input.gstin ?? one));
    if (!gstin) throw new ApiError(409, 'NO_GSTIN', formatMessage('invoice.noGstin'));
    return { name: `gstr1-${gstin}-${name}`, type: 'json', bytes: fileOf('gstr1Json', span, gstin) } as const;
  }),

  route('GET /api/accountant/tally', ({ input }) => {
    const { span, name } = periodOf(input);
    return { name: `tally-${name}`, type: 'xml', bytes: fileOf('tallyXml', span, settings()) } as const;
  }),
];
