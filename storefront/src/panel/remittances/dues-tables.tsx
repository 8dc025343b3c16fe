import type { CourierDues, Dues } from '@porunai/domain/api/money/remittances';
import { formatRupees } from '@porunai/domain/money/paise';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ListTable, type Column } from '../ui/list-table';
import styles from './dues-tables.module.css';
import { remittancesText } from './text';

function ageOf(count: number): string {
  return remittancesText((['today', 'yesterday'] as const)[count] ?? 'daysAgo', { count });
}

function Owed({ dues: { parcels: count, amount, oldestDays } }: { dues: Dues }): ReactNode {
  if (count === 0) return remittancesText('nothing');
  const parcels = remittancesText(count === 1 ? 'parcel' : 'parcels', { count });
  return (
    <>
      <strong className="figure">{formatRupees(amount)}</strong>
      <p className="quiet">{remittancesText('dues.oldest', { parcels, age: ageOf(oldestDays) })}</p>
    </>
  );
}

export function OrderLink({ number }: { number: string | undefined }): ReactNode {
  return number ? <Link to={`/adminorders?search=${number}`}>{number}</Link> : remittancesText('noOrder');
}

const COURIERS: Column<CourierDues['couriers'][number]>[] = [
  [remittancesText('courier'), ({ courier }) => courier || remittancesText('noCourier')],
  [remittancesText('delivered'), ({ delivered }) => <Owed dues={delivered} />],
  [remittancesText('onTheWay'), ({ onTheWay }) => <Owed dues={onTheWay} />],
];

const PARCELS: Column<CourierDues['parcels'][number]>[] = [
  [remittancesText('order'), ({ orderNumber }) => <OrderLink number={orderNumber} />],
  [
    remittancesText('courier'),
    ({ courier, trackingNumber }) => [courier, trackingNumber].filter(Boolean).join(' · '),
  ],
  [remittancesText('amount'), ({ amount }) => <strong className="figure">{formatRupees(amount)}</strong>],
  [
    remittancesText('since'),
    ({ isDelivered, days }) =>
      remittancesText(isDelivered ? 'since.delivered' : 'since.left', { age: ageOf(days) }),
  ],
];

export function CouriersTable({ couriers }: Pick<CourierDues, 'couriers'>): ReactNode {
  return (
    <div className={styles.couriers}>
      <ListTable columns={COURIERS} rows={couriers} keyOf={({ courier }) => courier} />
    </div>
  );
}

export function ParcelsTable({ parcels }: Pick<CourierDues, 'parcels'>): ReactNode {
  return <ListTable columns={PARCELS} rows={parcels} keyOf={({ _id }) => _id} />;
}
