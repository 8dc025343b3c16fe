import type { PersonsDay } from '@porunai/domain/api/orders/counter';
import { formatRupees } from '@porunai/domain/money/paise';
import { TAKING_METHODS } from '@porunai/domain/money/takings';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/feedback/badge';
import { StillNotice } from '../../ui/feedback/notice';
import styles from './day-close.module.css';
import { closeText } from './text';

export function ByMethod({ takings }: Pick<PersonsDay, 'takings'>): ReactNode {
  return (
    <dl className={styles.methods}>
      {TAKING_METHODS.map((method) => (
        <div key={method}>
          <dt className="quiet">{closeText(`method.${method}`)}</dt>
          <dd className="figure">{formatRupees(takings[method])}</dd>
        </div>
      ))}
    </dl>
  );
}

function Close({ close }: { close: PersonsDay['closes'][number] }): ReactNode {
  const { difference, note } = close;
  const verdict = difference === 0 ? 'right' : difference < 0 ? 'short' : 'over';
  return (
    <div>
      <Badge tone={verdict === 'right' ? 'leaf' : 'danger'}>
        {closeText(verdict, { amount: formatRupees(Math.abs(difference)) })}
      </Badge>
      <p>
        {closeText('closed', {
          name: close.closedBy,
          time: formatIndiaTime(close.at),
          counted: formatRupees(close.counted),
          float: formatRupees(close.float),
          expected: formatRupees(close.expected),
        })}
      </p>
      {note && <p className="quiet">{note}</p>}
    </div>
  );
}

function inWords(takings: PersonsDay['takings']): string {
  const moved = TAKING_METHODS.filter((method) => takings[method] !== 0);
  const parts = moved.map((method) => `${closeText(`method.${method}`)} ${formatRupees(takings[method])}`);
  return parts.join(', ') || formatRupees(0);
}

export function PersonCard({ person, children }: { person: PersonsDay; children: ReactNode }): ReactNode {
  const { name, takings, cashRefunds, closes, afterClose } = person;
  return (
    <section className="card stack" aria-label={name}>
      <h2>{name}</h2>
      <ByMethod takings={takings} />
      {cashRefunds > 0 && (
        <p className="quiet">{closeText('refunds', { amount: formatRupees(cashRefunds) })}</p>
      )}
      {closes.map((close, at) => (
        <Close key={at} close={close} />
      ))}
      {afterClose && (
        <StillNotice kind="error">{closeText('after', { amounts: inWords(afterClose) })}</StillNotice>
      )}
      {children}
    </section>
  );
}
