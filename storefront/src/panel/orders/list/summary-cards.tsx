import type { OrderSummary } from '@porunai/domain/api/orders/orders';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useQueryParams } from '../../../browser/use-query-params';
import { statusOptions } from '../../../features/orders/order-display';
import styles from './filters.module.css';
import { ordersText } from '../text';
import { filtersIn, type Choices } from './list-query';

type Card = [text: string, count: number | undefined, choices: Choices];

/** The cards count within the search and the dates, and so leave those alone. */
const UNCHOSEN = { status: undefined, toDo: undefined, paymentStatus: undefined, printed: undefined };

export function SummaryCards({ summary }: { summary: OrderSummary | undefined }): ReactNode {
  const { query, linkTo } = useQueryParams();
  const filters = filtersIn(query);
  const cards: Card[] = [
    [ordersText('cards.toPack'), summary?.toPack, { toDo: 'pack' }],
    [ordersText('cards.toPrint'), summary?.toPrint, { toDo: 'pack', printed: 'no' }],
    [ordersText('cards.all'), summary?.total, {}],
    ...statusOptions().map(([status, text]): Card => [text, summary?.byStatus[status], { status }]),
  ];
  // Most days have none, and a phone has no room to spare.
  if (summary?.parcelsToSettle || filters.toDo === 'parcel')
    cards.push([ordersText('cards.parcels'), summary?.parcelsToSettle, { toDo: 'parcel' }]);
  const isCurrent = (choices: Choices): boolean =>
    (Object.keys(UNCHOSEN) as (keyof Choices)[]).every((name) => filters[name] === choices[name]);

  return (
    <nav aria-label={ordersText('cards.label')} className={styles.cards}>
      {cards.map(([text, count, choices]) => (
        <Link
          key={text}
          to={linkTo({ ...UNCHOSEN, ...choices })}
          aria-current={isCurrent(choices)}
          data-waits={Boolean(choices.toDo && count)}
        >
          {text} <strong className="figure">{count?.toLocaleString('en-IN')}</strong>
        </Link>
      ))}
    </nav>
  );
}
