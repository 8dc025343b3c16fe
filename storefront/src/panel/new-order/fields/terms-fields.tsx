import type { ReactNode } from 'react';
import { SelectField, TextField } from '../../../ui/forms/field';
import { today } from '../../orders/dispatch-days';
import { DiscountFields } from '../../packs/discount-fields';
import { advanceWayOf, advanceWays, isPaidInFull, type Draft } from '../draft';
import styles from '../new-order.module.css';
import { newOrderText } from '../text';
import type { NewOrder } from '../use-new-order';
import { useCan } from '../../api/use-can';

export function TermsFields({ newOrder: { draft, change, field, form } }: { newOrder: NewOrder }): ReactNode {
  const can = useCan();
  return (
    <div className="stack">
      <DiscountFields typed={draft} form={form} onChange={change} />
      {isPaidInFull(draft) ? (
        <p className="quiet">{newOrderText('terms.paid')}</p>
      ) : (
        <div className={styles.fields}>
          <TextField
            label={newOrderText('terms.advance')}
            inputMode="decimal"
            {...field('advance', 'advance.amount')}
          />
          <SelectField
            label={newOrderText('terms.advanceWay')}
            options={advanceWays(draft).map((way) => [way, newOrderText(`advance.${way}`)])}
            value={advanceWayOf(draft)}
            onChange={({ target }) => change({ advanceWay: target.value as Draft['advanceWay'] })}
          />
          {advanceWayOf(draft) === 'bank' && (
            <TextField label={newOrderText('pay.reference')} {...field('reference', 'advance.reference')} />
          )}
          {can('orders.manage') && (
            <TextField
              label={newOrderText('terms.dueDate')}
              type="date"
              min={today()}
              {...field('dueDate', 'dueDate')}
            />
          )}
        </div>
      )}
    </div>
  );
}
