import type { Report } from '@porunai/domain/api/money/reports';
import { formatRupees } from '@porunai/domain/money/paise';
import { useMemo, useState, type ReactNode } from 'react';
import { BarChart } from '../ui/charts/bar-chart';
import { stretchesOf, type Stretch } from './bars';
import { countText } from './breakdown';
import styles from './reports.module.css';
import { reportText } from './text';

function pointedText({ name, sales }: Stretch): string {
  return `${name}: ${formatRupees(sales)}`;
}

export function SalesOverTime({ report }: { report: Report }): ReactNode {
  const { unit, current, previous, bars } = useMemo(() => {
    const all = stretchesOf(report.days, report.previous.days);
    const before = (at: number): number => all.previous[at]?.sales ?? 0;
    return {
      ...all,
      bars: all.current.map(({ name, sales }, at) => ({ name, value: sales, before: before(at) })),
    };
  }, [report]);
  const [place, setPlace] = useState<number | null>(null);
  const [pointed, pointedBefore] = [current[place ?? -1], previous[place ?? -1]];

  return (
    <section className={styles.box}>
      <h2>{reportText(`days.${unit}`)}</h2>
      <ul className={`figure ${styles.legend}`}>
        <li>{pointed ? pointedText(pointed) : reportText('days.this')}</li>
        <li>{pointedBefore ? pointedText(pointedBefore) : reportText('days.before')}</li>
      </ul>
      <BarChart bars={bars} label={reportText('days.chart')} onPoint={setPlace} />
      <details>
        <summary>{reportText('days.table')}</summary>
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col">{reportText('days.when')}</th>
              <th scope="col">{reportText('sales')}</th>
              <th scope="col">{reportText('before')}</th>
            </tr>
          </thead>
          <tbody>
            {(previous.length > current.length ? previous : current).map((_, at) => {
              const [own, before] = [current[at], previous[at]];
              return (
                <tr key={at}>
                  <th scope="row">{own?.name ?? '–'}</th>
                  <td>
                    {own && formatRupees(own.sales)} <small>{own && countText('order', own.orders)}</small>
                  </td>
                  <td>
                    {before && formatRupees(before.sales)} <small>{before?.name}</small>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </details>
    </section>
  );
}
