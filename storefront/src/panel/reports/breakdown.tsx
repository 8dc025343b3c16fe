import type { Report, ReportFigures, ReportRow } from '@porunai/domain/api/money/reports';
import { formatPaise, formatRupees, toPaise } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Button } from '../../ui/forms/button';
import styles from './reports.module.css';
import { reportText } from './text';
import { useCan } from '../api/use-can';

const SHOWN_AT_FIRST = 8;
const COUNTED = {
  products: 'pack',
  categories: 'pack',
  places: 'order',
  channels: 'order',
  buyers: 'buyer',
} as const;
type List = keyof typeof COUNTED;
export const LISTS = Object.keys(COUNTED) as List[];

export function countText(counted: (typeof COUNTED)[List], count: number): string {
  return reportText(count === 1 ? `count.${counted}` : `count.${counted}s`, {
    count: count.toLocaleString('en-IN'),
  });
}

/** The first few of some rows, and the button that shows the rest. */
function useFirstFew<Row>(rows: Row[]): { shown: Row[]; more: ReactNode } {
  const [isWhole, setWhole] = useState(false);
  return {
    shown: isWhole ? rows : rows.slice(0, SHOWN_AT_FIRST),
    more: rows.length > SHOWN_AT_FIRST && (
      <Button variant="plain" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
        {isWhole ? reportText('fewer') : reportText('all', { count: rows.length })}
      </Button>
    ),
  };
}

function Heads({ names }: { names: string[] }): ReactNode {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

/** Sales by one thing, with a bar for each row's share. */
export function Breakdown({ report, list }: { report: Report; list: List }): ReactNode {
  const [rows, counted] = [report[list], COUNTED[list]];
  const { shown, more } = useFirstFew(rows);
  const most = Math.max(1, ...rows.map(({ sales }) => sales));
  const cell = ({ sales, count }: ReportFigures): ReactNode => (
    <td>
      {formatRupees(sales)} <small>{countText(counted, count)}</small>
    </td>
  );
  const row = (one: ReportRow): ReactNode => (
    <tr key={one.id}>
      <th scope="row">
        {one.name}
        <i className={styles.share} style={{ width: `${(Math.max(0, one.sales) / most) * 100}%` }} />
      </th>
      {cell(one)}
      {cell(one.previous)}
    </tr>
  );
  return (
    <section className={styles.box} aria-label={reportText(list)}>
      <h2>{reportText(list)}</h2>
      <p className={styles.hint}>{reportText(`${list}.hint`)}</p>
      <table className={styles.table}>
        <Heads names={[reportText('name'), reportText('sales'), reportText('before')]} />
        <tbody>{shown.map(row)}</tbody>
        {counted === 'pack' && (
          <tfoot>
            <tr>
              <th scope="row">{reportText('deliveryFees')}</th>
              <td>{formatRupees(report.totals.deliveryFees)}</td>
              <td>{formatRupees(report.previous.totals.deliveryFees)}</td>
            </tr>
          </tfoot>
        )}
      </table>
      {more}
    </section>
  );
}

export function MissedSearches({ searches }: { searches: Report['missedSearches'] }): ReactNode {
  const { shown, more } = useFirstFew(searches);
  const can = useCan();
  return (
    <section className={styles.box} aria-label={reportText('searches')}>
      <h2>{reportText('searches')}</h2>
      <p className={styles.hint}>
        {searches.length === 0 && reportText('searches.none')}
        {searches.length > 0 && can('content.manage') && (
          <Link to="/admin/missed-searches">{reportText('searches.teach')}</Link>
        )}
      </p>
      {searches.length > 0 && (
        <table className={styles.table}>
          <Heads names={[reportText('searches.words'), reportText('searches.times'), reportText('before')]} />
          <tbody>
            {shown.map(({ words, count, previous }) => (
              <tr key={words}>
                <th scope="row">{words}</th>
                <td>{count}</td>
                <td>{previous}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {more}
    </section>
  );
}

/** Only a shop that has written something off sees it. */
export function Waste({ waste }: Pick<Report, 'waste'>): ReactNode {
  const { shown, more } = useFirstFew(waste);
  if (waste.length === 0) return null;
  return (
    <section className={styles.box} aria-label={reportText('waste')}>
      <h2>{reportText('waste')}</h2>
      <p className={styles.hint}>{reportText('waste.hint')}</p>
      <table className={styles.table}>
        <Heads names={[reportText('name'), reportText('waste.amount'), reportText('waste.value')]} />
        <tbody>
          {shown.map(({ sku, name, amount, packs, inParcels, value }) => (
            <tr key={sku}>
              <th scope="row">{name}</th>
              <td>
                {amount}{' '}
                <small>
                  {inParcels > 0
                    ? reportText('waste.inParcels', { packs: countText('pack', packs), count: inParcels })
                    : countText('pack', packs)}
                </small>
              </td>
              <td>{formatRupees(value)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{reportText('waste.total')}</th>
            <td>
              {countText(
                'pack',
                sumOf(waste, ({ packs }) => packs),
              )}
            </td>
            <td>{formatPaise(sumOf(waste, ({ value }) => toPaise(value)))}</td>
          </tr>
        </tfoot>
      </table>
      {more}
    </section>
  );
}
