import type { CheckedInput } from '@porunai/domain/api/contract';
import { MAX_REPORT_ROWS } from '@porunai/domain/api/money/reports';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import {
  DEFAULT_PRESET,
  lengthOf,
  MAX_REPORT_DAYS,
  rangeOfPreset,
  type DayRange,
} from '@porunai/domain/time/report-periods';
import { now } from '@porunai/kit/clock';
import { streamWorkbook } from '@porunai/kit/documents/workbook';
import { invalid } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { reportOf, shortened } from './report';
import { reportSheets } from './workbook';

function rangeOf({ period = DEFAULT_PRESET, from, to }: CheckedInput<'GET /api/admin/reports'>): DayRange {
  const today = indiaDay(now());
  if (!from) return to ? rangeOfPreset(DEFAULT_PRESET, to) : rangeOfPreset(period, today);
  const range = { from, to: to ?? today };
  if (lengthOf(range) < 1) throw invalid({ to: 'report.backwards' });
  if (lengthOf(range) > MAX_REPORT_DAYS) throw invalid({ from: 'report.tooLong' });
  return range;
}

export const reportRoutes: Route[] = [
  route('GET /api/admin/reports', async ({ input }) => {
    const report = await reportOf(rangeOf(input));
    return {
      ...report,
      products: shortened(report.products, MAX_REPORT_ROWS),
      categories: shortened(report.categories, MAX_REPORT_ROWS),
      missedSearches: report.missedSearches.slice(0, MAX_REPORT_ROWS),
    };
  }),

  route('GET /api/admin/reports/workbook', async ({ input }) => {
    const report = await reportOf(rangeOf(input));
    const name = `sales-${report.from}-to-${report.to}`;
    return { name, type: 'xlsx', bytes: streamWorkbook(reportSheets(report)) } as const;
  }),
];
