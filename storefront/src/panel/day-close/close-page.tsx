import type { DayOfTakings, PersonsDay } from '@porunai/domain/api/orders/counter';
import { formatRupees } from '@porunai/domain/money/paise';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePrivateQuery } from '../../api/use-call';
import { useQueryParams } from '../../browser/use-query-params';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { Button } from '../../ui/forms/button';
import { TextField } from '../../ui/forms/field';
import { PageHead } from '../../ui/layout/page-head';
import { useCan } from '../api/use-can';
import { POLLING } from '../api/use-to-do';
import { ListTable, type Column } from '../ui/list-table';
import { CloseDialog } from './close-dialog';
import styles from './day-close.module.css';
import { ByMethod, PersonCard } from './person-card';
import { closeText } from './text';

function Entries({ entries }: Pick<DayOfTakings, 'entries'>): ReactNode {
  const mayPrint = useCan()('orders.create');
  const columns: Column<(typeof entries)[number]>[] = [
    [closeText('time'), ({ at }) => formatIndiaTime(at)],
    [
      closeText('order'),
      ({ orderId, orderNumber, isCounterSale }) => (
        <span className={styles.links}>
          <Link to={`/adminorders?search=${orderNumber}`}>{orderNumber}</Link>
          {mayPrint && isCounterSale && (
            <Link to={`/admin/counter?receipt=${orderId}`}>{closeText('receipt')}</Link>
          )}
        </span>
      ),
    ],
    [closeText('who'), ({ name }) => name],
    [closeText('method'), ({ method }) => closeText(`method.${method}`)],
    [closeText('amount'), ({ amount }) => <strong className="figure">{formatRupees(amount)}</strong>],
  ];
  if (entries.length === 0) return <EmptyState title={closeText('none')} />;
  return (
    <section className="stack">
      <h2>{closeText('entries')}</h2>
      <ListTable columns={columns} rows={entries} keyOf={({ _id }) => _id} />
    </section>
  );
}

function Day({
  day,
  people,
  takings,
  entries,
  refresh,
}: DayOfTakings & { refresh(): Promise<unknown> }): ReactNode {
  const mayClose = useCan()('payments.record');
  // It keeps its day, so a count that is typed at midnight is not lost.
  const [closing, setClosing] = useState<{ day: string; person: PersonsDay }>();
  return (
    <>
      <div className={styles.people}>
        {people.map((person) => (
          <PersonCard key={person._id} person={person}>
            {mayClose && (
              <Button variant="outline" onClick={() => setClosing({ day, person })}>
                {closeText(person.closes.length > 0 ? 'again' : 'close')}
              </Button>
            )}
          </PersonCard>
        ))}
        {people.length > 1 && (
          <section className="card stack">
            <h2>{closeText('everyone')}</h2>
            <ByMethod takings={takings} />
          </section>
        )}
      </div>
      <Entries entries={entries} />
      {closing && <CloseDialog {...closing} refresh={refresh} onClose={() => setClosing(undefined)} />}
    </>
  );
}

export default function ClosePage(): ReactNode {
  const { query, change } = useQueryParams();
  const day = query.get('day') ?? undefined;
  const takings = usePrivateQuery('GET /api/counter/takings', { day }, POLLING);
  const { data } = takings;
  return (
    <>
      <PageHead title={closeText('title')} />
      <TextField
        className={styles.day}
        label={closeText('day')}
        type="date"
        value={day ?? data?.day ?? ''}
        onChange={({ target }) => change({ day: target.value })}
      />
      {data ? <Day {...data} refresh={() => takings.mutate()} /> : <QueryFallback query={takings} />}
    </>
  );
}
