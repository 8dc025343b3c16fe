import type { Report, ReportTotals } from '@porunai/domain/api/money/reports';
import { formatRupees } from '@porunai/domain/money/paise';
import type { ReactNode } from 'react';
import styles from './reports.module.css';
import { reportText } from './text';

const FIGURES = ['sales', 'orders', 'average', 'credited', 'discounts', 'gst'] as const;
type Figure = (typeof FIGURES)[number];

function valueOf(figure: Figure, totals: ReportTotals): number {
  return figure === 'average' ? totals.orders && Math.round(totals.sales / totals.orders) : totals[figure];
}

function changeText(value: number, before: number): string | undefined {
  const percent = before > 0 ? Math.round((Math.abs(value - before) / before) * 100) : 0;
  return percent > 0
    ? reportText(value > before ? 'up' : 'down', { percent: percent.toLocaleString('en-IN') })
    : undefined;
}

export function Totals({ report }: { report: Report }): ReactNode {
  return (
    <dl className={styles.totals}>
      {FIGURES.map((figure) => {
        const [value, before] = [valueOf(figure, report.totals), valueOf(figure, report.previous.totals)];
        const format = figure === 'orders' ? (count: number) => count.toLocaleString('en-IN') : formatRupees;
        return (
          <div key={figure}>
            <dt>{reportText(figure)}</dt>
            <dd>
              <strong className="figure">{format(value)}</strong>
              <small>{reportText('was', { figure: format(before) })}</small>
              <small>{changeText(value, before)}</small>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function WhatCounts({ report: { totals, placed } }: { report: Report }): ReactNode {
  const [invoiced, credited] = [formatRupees(totals.invoiced), formatRupees(totals.credited)];
  return (
    <section className={`${styles.box} ${styles.notes}`}>
      <h2>{reportText('counts')}</h2>
      <p>{reportText('counts.sales', { invoiced, credited })}</p>
      <p>{reportText('counts.orders')}</p>
      <p>
        {placed.sales === totals.sales
          ? reportText('counts.homeSame')
          : reportText('counts.home', { placed: formatRupees(placed.sales) })}{' '}
        {placed.notInvoiced > 0 &&
          reportText('counts.notInvoiced', { amount: formatRupees(placed.notInvoiced) })}
      </p>
    </section>
  );
}
