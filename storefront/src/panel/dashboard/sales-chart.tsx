import type { SalesDay } from '@porunai/domain/api/shop/panel';
import { formatRupees } from '@porunai/domain/money/paise';
import { useMemo, useState, type ReactNode } from 'react';
import { BarChart } from '../ui/charts/bar-chart';
import { formatCount } from '../ui/text';
import boxStyles from './dashboard-page.module.css';
import styles from './sales-chart.module.css';
import { dashboardText } from './text';

/** 20 Nov. The day is India's already, so no zone may move it. */
function nameOf(day: string): string {
  return new Date(day).toLocaleDateString('en-IN', { day: 'numeric', month: 'short', timeZone: 'UTC' });
}

function Figure({ name, days }: { name: string; days: SalesDay[] }): ReactNode {
  const sum = (figure: 'orders' | 'sales'): number => days.reduce((total, day) => total + day[figure], 0);
  const count = sum('orders');
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <strong className="figure">{formatRupees(sum('sales'))}</strong>
        <small>
          {dashboardText(count === 1 ? 'sales.order' : 'sales.orders', {
            count: formatCount(count),
          })}
        </small>
      </dd>
    </div>
  );
}

function Bars({ days, onPoint }: { days: SalesDay[]; onPoint(place: number | null): void }): ReactNode {
  const bars = useMemo(() => days.map(({ day, sales }) => ({ name: nameOf(day), value: sales })), [days]);
  const best = days.reduce((most, day) => (day.sales > most.sales ? day : most));
  const label = dashboardText('sales.chart', { day: nameOf(best.day), sales: formatRupees(best.sales) });
  return <BarChart {...{ bars, label, onPoint }} />;
}

function Table({ days }: { days: SalesDay[] }): ReactNode {
  return (
    <details className={styles.table}>
      <summary>{dashboardText('sales.table')}</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">{dashboardText('sales.day')}</th>
            <th scope="col">{dashboardText('sales.count')}</th>
            <th scope="col">{dashboardText('sales.title')}</th>
          </tr>
        </thead>
        <tbody className="figure">
          {[...days].reverse().map(({ day, orders, sales }) => (
            <tr key={day}>
              <th scope="row">{nameOf(day)}</th>
              <td>{orders}</td>
              <td>{formatRupees(sales)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function SalesChart({ days }: { days: SalesDay[] }): ReactNode {
  const [place, setPlace] = useState<number | null>(null);
  const pointed = place === null ? undefined : days[place];
  return (
    <section className={boxStyles.box}>
      <h2>{dashboardText('sales.title')}</h2>
      {days.every(({ orders }) => orders === 0) ? (
        <p className={boxStyles.nothing}>{dashboardText('sales.none')}</p>
      ) : (
        <div>
          <dl className={styles.figures}>
            <Figure
              name={pointed ? nameOf(pointed.day) : dashboardText('sales.today')}
              days={pointed ? [pointed] : days.slice(-1)}
            />
            <Figure name={dashboardText('sales.days', { count: days.length })} days={days} />
          </dl>
          <Bars days={days} onPoint={setPlace} />
          <Table days={days} />
        </div>
      )}
    </section>
  );
}
