import type { ReactNode } from 'react';
import { BillTotals } from '../../../ui/display/bill';
import { Choice, Choices } from '../../../ui/forms/choice';
import { TextField } from '../../../ui/forms/field';
import { PAYMENTS } from '../draft';
import styles from '../new-order.module.css';
import { newOrderText } from '../text';
import type { NewOrder } from '../use-new-order';

export function PaymentFields({
  newOrder: { draft, change, field, quote },
}: {
  newOrder: NewOrder;
}): ReactNode {
  return (
    <section className={`card stack ${styles.payment}`}>
      <h2 className="unseen">{newOrderText('pay.title')}</h2>
      {quote && <BillTotals of={quote} />}
      <Choices legend={newOrderText('pay.title')} hideLegend>
        {PAYMENTS.filter((payment) => payment !== 'cod' || !draft.isForMany).map((payment) => (
          <Choice
            key={payment}
            name="payment"
            checked={payment === draft.payment}
            onChange={() => change({ payment })}
          >
            {newOrderText(`pay.${payment === 'cod' && draft.isCollected ? 'atShop' : payment}`)}
          </Choice>
        ))}
      </Choices>
      {draft.payment === 'bank' && (
        <TextField label={newOrderText('pay.reference')} {...field('reference', 'reference')} />
      )}
    </section>
  );
}
