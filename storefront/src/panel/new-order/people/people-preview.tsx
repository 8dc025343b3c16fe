import { useState, type ReactNode } from 'react';
import type { ListedRecipient } from '@porunai/domain/api/orders/recipients';
import { findDuplicates } from '@porunai/domain/orders/recipients/duplicates';
import { MAX_GIFT_NOTE } from '@porunai/domain/orders/recipients/limits';
import { Badge } from '../../../ui/feedback/badge';
import { Button } from '../../../ui/forms/button';
import { TextField } from '../../../ui/forms/field';
import { RecipientDialog } from '../../orders/recipients/recipient-dialog';
import { manyText } from '../../orders/recipients/text';
import { readyPeople } from '../draft';
import { newOrderText } from '../text';
import type { NewOrder } from '../use-new-order';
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

function review({ draft, quote }: NewOrder): Reviewed[] {
  const ready = readyPeople(draft);
  const duplicates = findDuplicates(ready.map(({ shippingAddress }) => shippingAddress));
  // Until the next quote comes, the last one may be of another list.
  const hindrances = quote?.recipients?.length === ready.length ? quote.hindrances : [];
  return draft.people.map((person) => {
    const at = ready.indexOf(person);
    if (at < 0) return { person, verdict: 'fault', remarks: person.problems };
    const own = hindrances.filter(({ recipient }) => recipient === at + 1).map(({ message }) => message);
    const twin = ready[duplicates[at] ?? -1];
    const verdict = own.length > 0 ? 'unreachable' : twin ? 'duplicate' : 'ready';
    return { person, verdict, remarks: twin ? [...own, newOrderText('many.same', { row: twin.row })] : own };
  });
}

/** Names every row that is wrong, out of reach or there twice. The rest are shown on request. */
export function PeoplePreview({ newOrder }: { newOrder: NewOrder }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const [edited, setEdited] = useState<ListedRecipient>();
  const reviewed = review(newOrder);
  const groups = VERDICTS.map(([verdict, tone]) => ({
    verdict,
    tone,
    own: reviewed.filter((one) => one.verdict === verdict),
  }));
  const shown = groups.flatMap(({ verdict, own }) =>
    verdict === 'ready' && !showsAll ? own.slice(0, READY_SHOWN) : own,
  );

  const replace = ({ row }: ListedRecipient, ...by: ListedRecipient[]): void =>
    newOrder.change(({ people }) => ({ people: people.flatMap((one) => (one.row === row ? by : one)) }));

  return (
    <>
      <p role="status" className={styles.buttons}>
        {groups.map(
          ({ verdict, tone, own }) =>
            own.length > 0 && (
              <Badge key={verdict} tone={tone}>
                {newOrderText(`many.${verdict}`, { count: own.length })}
              </Badge>
            ),
        )}
      </p>
      <ul className={styles.people} aria-label={newOrderText('to.many')}>
        {shown.map(({ person, verdict, remarks }) => {
          const { row, quantity, giftNote, shippingAddress: to } = person;
          const facts = [
            newOrderText('many.row', { row }),
            quantity > 1 && newOrderText('many.times', { count: quantity }),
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
                  {newOrderText('many.remove')}
                </Button>
              </div>
            </li>
          );
        })}
      </ul>
      {shown.length < reviewed.length && (
        <Button variant="plain" onClick={() => setShowsAll(true)}>
          {newOrderText('many.all', { count: reviewed.length })}
        </Button>
      )}
      {edited && (
        <RecipientDialog
          from={edited}
          save={async (corrected) => replace(edited, { ...edited, ...corrected, problems: [] })}
          onClose={() => setEdited(undefined)}
        >
          <TextField
            label={newOrderText('many.quantity')}
            type="number"
            min={1}
            defaultValue={edited.quantity}
            onChange={({ target }) =>
              setEdited({ ...edited, quantity: Math.max(1, Math.floor(Number(target.value))) })
            }
          />
        </RecipientDialog>
      )}
    </>
  );
}
