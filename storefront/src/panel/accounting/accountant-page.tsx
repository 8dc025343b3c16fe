import type { MonthSummary } from '@porunai/domain/api/money/invoices';
import { formatRupees } from '@porunai/domain/money/paise';
import { addMonths, isMonth, monthName, monthsOf, type ReturnPeriod } from '@porunai/domain/time/month';
import { useState, type ReactNode } from 'react';
import { download } from '../../api/download';
import { useAction } from '../../api/use-action';
import { usePrivateQuery } from '../../api/use-call';
import { useQueryParams } from '../../browser/use-query-params';
import { Button } from '../../ui/forms/button';
import { SelectField } from '../../ui/forms/field';
import { ErrorNotice } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import { QueryFallback } from '../../ui/feedback/states';
import styles from './accountant-page.module.css';
import { accountingText } from './text';
import { ListTable, type Column } from '../ui/list-table';

type Row = MonthSummary['net'] & { label: string };

const COLUMNS: Column<Row>[] = [
  [accountingText('accountant.what'), ({ label }) => <strong>{label}</strong>],
  ...(['taxable', 'cgst', 'sgst', 'igst', 'total'] as const).map(
    (part): Column<Row> => [
      accountingText(`tax.${part}`),
      (row) => <span className="figure">{formatRupees(row[part])}</span>,
    ],
  ),
];

function monthOptions({ months: { first, last } }: MonthSummary, chosen: string): [string, string][] {
  const months = new Set([chosen]);
  for (let month = first; month <= last; month = addMonths(month, 1)) months.add(month);
  return [...months]
    .sort()
    .reverse()
    .map((month) => [month, monthName(month)]);
}

function Figures({ summary }: { summary: MonthSummary }): ReactNode {
  const { invoices, creditNotes, net, warnings, period } = summary;
  const rows = [
    { ...invoices, label: accountingText('accountant.invoices', { count: invoices.count }) },
    { ...creditNotes, label: accountingText('accountant.creditNotes', { count: creditNotes.count }) },
    { ...net, label: accountingText('accountant.net') },
  ];
  return (
    <>
      {warnings.length > 0 && (
        <section className="card stack">
          <h2>{accountingText('accountant.toCheck')}</h2>
          <ul className={styles.warnings}>
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </section>
      )}
      <ListTable columns={COLUMNS} rows={rows} keyOf={({ label }) => label} />
      {monthsOf(summary.month, period)[1] >= summary.months.last && (
        <p className="quiet">{accountingText('accountant.running', { period })}</p>
      )}
    </>
  );
}

/** A month of many orders takes minutes. */
const SLOW = { timeoutMs: 900_000 };

function Downloads({
  month,
  period,
  gstins,
}: {
  month: string;
  period: ReturnPeriod;
  gstins: string[];
}): ReactNode {
  const { isBusy, error, run } = useAction();
  const [making, setMaking] = useState('');
  function button(
    label: string,
    make: () => Promise<void>,
    variant: 'solid' | 'outline' = 'outline',
  ): ReactNode {
    function start(): Promise<void> {
      setMaking(label);
      return make();
    }
    return (
      <Button key={label} variant={variant} aria-disabled={isBusy} onClick={() => run(start)}>
        {isBusy && making === label ? accountingText('accountant.making') : label}
      </Button>
    );
  }
  return (
    <>
      <div className={styles.choice}>
        {period === 'month' &&
          button(
            accountingText('accountant.download'),
            () => download('GET /api/accountant/workbook', { month }, SLOW),
            'solid',
          )}
        {gstins.map((gstin) =>
          button(
            accountingText(gstins.length > 1 ? 'accountant.gstr1Of' : 'accountant.gstr1', { gstin }),
            () => download('GET /api/accountant/gstr1', { month, period, gstin }, SLOW),
          ),
        )}
        {button(accountingText('accountant.tally'), () =>
          download('GET /api/accountant/tally', { month, period }, SLOW),
        )}
      </div>
      <ErrorNotice error={error} />
    </>
  );
}

export default function AccountantPage(): ReactNode {
  const { query, change } = useQueryParams();
  const asked = [query.get('month') ?? ''].find(isMonth);
  const period = query.get('period') === 'quarter' ? 'quarter' : 'month';
  const result = usePrivateQuery(
    'GET /api/accountant/summary',
    { month: asked, period },
    { keepPreviousData: true },
  );
  const summary = result.data;
  const month = asked ?? summary?.months.last ?? '';
  return (
    <div className="stack">
      <PageHead title={accountingText('accountant.title')} />
      {summary && (
        <section className="card stack">
          <div className={styles.choice}>
            <SelectField
              label={accountingText('accountant.month')}
              value={month}
              options={monthOptions(summary, month)}
              onChange={(event) => change({ month: event.target.value })}
            />
            <SelectField
              label={accountingText('accountant.period')}
              value={period}
              options={[
                ['month', accountingText('accountant.oneMonth')],
                ['quarter', monthsOf(month, 'quarter').map(monthName).join(' – ')],
              ]}
              onChange={(event) => change({ period: event.target.value })}
            />
          </div>
          <Downloads {...{ month, period }} gstins={summary.gstins} />
          <p className="quiet">{accountingText('accountant.contents')}</p>
        </section>
      )}
      {summary?.month === month && summary.period === period ? (
        <Figures summary={summary} />
      ) : (
        <QueryFallback query={result} />
      )}
    </div>
  );
}
