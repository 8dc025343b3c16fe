import type { RemittanceReport } from '@porunai/domain/api/money/remittances';
import { formatRupees } from '@porunai/domain/money/paise';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/feedback/notice';
import { ListTable, type Column } from '../ui/list-table';
import { OrderLink } from './dues-tables';
import { remittancesText } from './text';

const COLUMNS: Column<RemittanceReport['toCheck'][number]>[] = [
  [remittancesText('row'), ({ row }) => row],
  [remittancesText('field.trackingNumber'), ({ trackingNumber }) => trackingNumber],
  [remittancesText('order'), ({ orderNumber }) => <OrderLink number={orderNumber} />],
  [
    remittancesText('what'),
    ({ result, difference }) =>
      remittancesText('count', { name: remittancesText(`count.${result}`), count: formatRupees(difference) }),
    'prose',
  ],
];

export function ImportReport({ report, isDone }: { report: RemittanceReport; isDone: boolean }): ReactNode {
  const { counts, toCheck, problems, problemCount } = report;
  const sums = { total: formatRupees(report.total), booked: formatRupees(report.booked) };
  const results = (Object.keys(counts) as (keyof typeof counts)[]).filter((result) => counts[result] > 0);
  return (
    <>
      <Notice kind={isDone ? 'success' : 'info'}>
        {remittancesText(isDone ? 'file.done' : 'file.preview', sums)}
      </Notice>
      <ul>
        {results.map((result) => (
          <li key={result}>
            {remittancesText('count', { name: remittancesText(`count.${result}`), count: counts[result] })}
          </li>
        ))}
      </ul>
      {toCheck.length > 0 && <ListTable columns={COLUMNS} rows={toCheck} keyOf={({ row }) => String(row)} />}
      {problemCount > 0 && (
        <>
          <Notice kind="error">{remittancesText('file.problems', { count: problemCount })}</Notice>
          <ul>
            {problems.map((problem, at) => (
              <li key={at}>{remittancesText('file.problem', problem)}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
