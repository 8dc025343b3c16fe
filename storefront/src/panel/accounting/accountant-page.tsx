import type { MonthSummary } from '@porunai/domain/api/orders/invoices';
import { formatRupees } from '@porunai/domain/money/paise';
import { addMonths, isMonth, monthName } from '@porunai/domain/time/month';
import type { ReactNode } from 'react';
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
  const { invoices, creditNotes, net, warnings } = summary;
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
      {summary.month === summary.months.last && (
        <p className="quiet">{accountingText('accountant.running')}</p>
      )}
    </>
  );
}

export default function AccountantPage(): ReactNode {
  const { query, change } = useQueryParams();
  const asked = [query.get('month') ?? ''].find(isMonth);
  const result = usePrivateQuery('GET /api/accountant/summary', { month: asked }, { keepPreviousData: true });
  const { isBusy, error, run } = useAction();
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
            <Button
              aria-disabled={isBusy}
              onClick={() => run(() => download('GET /api/accountant/workbook', { month }))}
            >
              {accountingText(isBusy ? 'accountant.making' : 'accountant.download')}
            </Button>
          </div>
          <ErrorNotice error={error} />
          <p className="quiet">{accountingText('accountant.contents')}</p>
        </section>
      )}
      {summary?.month === month ? <Figures summary={summary} /> : <QueryFallback query={result} />}
    </div>
  );
}
