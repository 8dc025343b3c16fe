import type { Report } from '@porunai/domain/api/money/reports';
import { DEFAULT_PRESET, PRESETS, type DayRange } from '@porunai/domain/time/report-periods';
import { useState, type FormEvent, type ReactNode } from 'react';
import { download } from '../../api/download';
import { useAction } from '../../api/use-action';
import { usePrivateQuery } from '../../api/use-call';
import { useQueryParams } from '../../browser/use-query-params';
import { ErrorNotice } from '../../ui/feedback/notice';
import { QueryFallback } from '../../ui/feedback/states';
import { Button } from '../../ui/forms/button';
import { TextField } from '../../ui/forms/field';
import { PageHead } from '../../ui/layout/page-head';
import { Chip, Chips } from '../../ui/navigation/chips';
import { dayText } from '../ui/text';
import { Breakdown, LISTS, MissedSearches, Waste } from './breakdown';
import styles from './reports.module.css';
import { SalesOverTime } from './sales-over-time';
import { reportText } from './text';
import { Totals, WhatCounts } from './totals';

function rangeText({ from, to }: DayRange): string {
  return from === to ? dayText(from) : `${dayText(from)} – ${dayText(to)}`;
}

/** A day that is half typed is a day too, so nothing is asked for until Show. */
function RangeForm({
  range,
  errors,
}: {
  range: DayRange;
  errors: Record<string, string> | undefined;
}): ReactNode {
  const { change } = useQueryParams();
  const [typed, setTyped] = useState<Partial<DayRange>>({});
  const shown = { ...range, ...typed };
  function show(event: FormEvent): void {
    event.preventDefault();
    change({ ...shown, period: undefined });
  }
  return (
    <form className={styles.range} onSubmit={show}>
      {(['from', 'to'] as const).map((end) => (
        <TextField
          key={end}
          type="date"
          required
          label={reportText(end)}
          error={errors?.[end]}
          value={shown[end]}
          onChange={({ target }) => setTyped({ ...typed, [end]: target.value })}
        />
      ))}
      <Button type="submit" variant="outline">
        {reportText('show')}
      </Button>
    </form>
  );
}

function Figures({ report }: { report: Report }): ReactNode {
  const { from, to, previous, channels } = report;
  const { isBusy, error, run } = useAction();
  return (
    <>
      <div className={styles.heading}>
        <p role="status">
          {reportText('compared', { range: rangeText(report), before: rangeText(previous) })}
        </p>
        <Button
          aria-disabled={isBusy}
          onClick={() => run(() => download('GET /api/admin/reports/workbook', { from, to }))}
        >
          {reportText(isBusy ? 'making' : 'download')}
        </Button>
      </div>
      <ErrorNotice error={error} />
      <Totals report={report} />
      {channels.length > 0 ? (
        <SalesOverTime report={report} />
      ) : (
        <p className={styles.box}>{reportText('none')}</p>
      )}
      <div className={styles.boxes}>
        {channels.length > 0 && LISTS.map((list) => <Breakdown key={list} {...{ report, list }} />)}
        <Waste waste={report.waste} />
        <MissedSearches searches={report.missedSearches} />
      </div>
      <WhatCounts report={report} />
    </>
  );
}

export default function ReportsPage(): ReactNode {
  const { query } = useQueryParams();
  const [from, to] = [query.get('from') ?? undefined, query.get('to') ?? undefined];
  const period =
    from || to ? undefined : (PRESETS.find((one) => one === query.get('period')) ?? DEFAULT_PRESET);
  const result = usePrivateQuery(
    'GET /api/admin/reports',
    { period, from, to },
    { revalidateOnFocus: false, shouldRetryOnError: false },
  );
  const errors = result.error?.failure?.fields;
  const report = result.data;

  return (
    <div className="stack">
      <PageHead title={reportText('title')} />
      <Chips label={reportText('periods')}>
        {PRESETS.map((preset) => (
          <Chip key={preset} to={`?period=${preset}`} isCurrent={preset === period}>
            {reportText(`preset.${preset}`)}
          </Chip>
        ))}
      </Chips>
      <RangeForm
        key={String(query)}
        range={{ from: report?.from ?? from ?? '', to: report?.to ?? to ?? '' }}
        errors={errors}
      />
      {report ? <Figures report={report} /> : !errors && <QueryFallback query={result} />}
    </div>
  );
}
