import { useState, type ReactNode } from 'react';
import type { Quote } from '@porunai/domain/api/orders/quotes';
import type { ListedRecipient } from '@porunai/domain/api/orders/recipients';
import { findDuplicates } from '@porunai/domain/orders/recipients/duplicates';
import { MAX_GIFT_NOTE } from '@porunai/domain/orders/recipients/limits';
import { Badge } from '../../../ui/feedback/badge';
import { Button } from '../../../ui/forms/button';
import { problemsOf, readyPeople, type PeopleList } from './people';
import { PersonDialog } from './person-dialog';
import { manyText } from './text';
import styles from './people.module.css';

/** In the order in which they need the admin's eye. */
const VERDICTS = [
  ['fault', 'danger'],
  ['unreachable', 'danger'],
  ['duplicate', 'turmeric'],
  ['ready', 'leaf'],
] as const;
const READY_SHOWN = 3;

interface Reviewed {
  person: ListedRecipient;
  verdict: (typeof VERDICTS)[number][0];
  remarks: string[];
}

export interface PeopleProps {
  list: PeopleList;
  quote: Quote | undefined;
  /** Those who are in the order already. */
  earlier?: ListedRecipient['shippingAddress'][];
  onChange(people: ListedRecipient[]): void;
}

function review({ list, quote, earlier = [] }: PeopleProps): Reviewed[] {
  const ready = readyPeople(list);
  const duplicates = findDuplicates([...earlier, ...ready.map(({ shippingAddress }) => shippingAddress)]);
  const sameAs = (at: number): string =>
    earlier[at]
      ? manyText('many.inOrder', { name: earlier[at].name })
      : manyText('many.same', { row: ready[at - earlier.length]?.row ?? 0 });
  // Until the next quote comes, the last one may be of another list.
  const hindrances = quote?.recipients?.length === ready.length ? quote.hindrances : [];
  return list.people.map((person) => {
    const at = ready.indexOf(person);
    if (at < 0) return { person, verdict: 'fault', remarks: problemsOf(person, list) };
    const own = hindrances.filter(({ recipient }) => recipient === at + 1).map(({ message }) => message);
    const twin = duplicates[earlier.length + at];
    const verdict = own.length > 0 ? 'unreachable' : twin === undefined ? 'ready' : 'duplicate';
    return { person, verdict, remarks: twin === undefined ? own : [...own, sameAs(twin)] };
  });
}

/** Names every row that is wrong, out of reach or there twice. The rest are shown on request. */
export function PeoplePreview(props: PeopleProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const [edited, setEdited] = useState<ListedRecipient>();
  const reviewed = review(props);
  const groups = VERDICTS.map(([verdict, tone]) => ({
    verdict,
    tone,
    own: reviewed.filter((one) => one.verdict === verdict),
  }));
  const shown = groups.flatMap(({ verdict, own }) =>
    verdict === 'ready' && !showsAll ? own.slice(0, READY_SHOWN) : own,
  );

  const replace = ({ row }: ListedRecipient, ...by: ListedRecipient[]): void =>
    props.onChange(props.list.people.flatMap((one) => (one.row === row ? by : one)));

  return (
    <>
      <p role="status" className={styles.buttons}>
        {groups.map(
          ({ verdict, tone, own }) =>
            own.length > 0 && (
              <Badge key={verdict} tone={tone}>
                {manyText(`many.${verdict}`, { count: own.length })}
              </Badge>
            ),
        )}
      </p>
      <ul className={styles.people} aria-label={manyText('many.people')}>
        {shown.map(({ person, verdict, remarks }) => {
          const { row, quantity, packs, giftNote, shippingAddress: to } = person;
          const facts = [
            manyText('many.row', { row }),
            packs?.map(({ sku, name = sku }) => `${quantity} × ${name}`).join(', ') ??
              (quantity > 1 && manyText('many.times', { count: quantity })),
            [to.street, to.district, to.postalCode].filter(Boolean).join(', '),
            giftNote.slice(0, MAX_GIFT_NOTE),
          ];
          return (
            <li key={row} data-verdict={verdict}>
              <strong>{to.name}</strong>
              <small>{facts.filter(Boolean).join(' · ')}</small>
              {remarks.length > 0 && <p>{remarks.join(' ')}</p>}
              <div className={styles.buttons}>
                <Button variant="plain" onClick={() => setEdited(person)}>
                  {manyText('correct')}
                </Button>
                <Button variant="plain" onClick={() => replace(person)}>
                  {manyText('many.remove')}
                </Button>
              </div>
            </li>
          );
        })}
      </ul>
      {shown.length < reviewed.length && (
        <Button variant="plain" onClick={() => setShowsAll(true)}>
          {manyText('many.all', { count: reviewed.length })}
        </Button>
      )}
      {edited && (
        <PersonDialog
          person={edited}
          onSave={(corrected) => replace(edited, corrected)}
          onClose={() => setEdited(undefined)}
        />
      )}
    </>
  );
}
