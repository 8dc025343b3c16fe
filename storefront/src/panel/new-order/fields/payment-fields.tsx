import type { ReactNode } from 'react';
import { BillSums } from '../../../ui/display/bill';
import { Choice, Choices } from '../../../ui/forms/choice';
import { TextField } from '../../../ui/forms/field';
import { PAYMENTS } from '../draft';
import styles from '../new-order.module.css';
import { takingText } from '../text';
import type { Entry } from '../use-new-order';

export function PaymentFields({ entry: { draft, change, field, quote } }: { entry: Entry }): ReactNode {
  return (
    <section className={`card stack ${styles.payment}`}>
      <h2 className="unseen">{takingText('pay.title')}</h2>
      {quote && <BillSums of={quote} />}
      <Choices legend={takingText('pay.title')} hideLegend>
        {PAYMENTS.map((payment) => (
          <Choice
            key={payment}
            name="payment"
            checked={payment === draft.payment}
            onChange={() => change({ payment })}
          >
            {takingText(`pay.${payment === 'cod' && draft.isCollected ? 'atShop' : payment}`)}
          </Choice>
        ))}
      </Choices>
      {draft.payment === 'bank' && (
        <TextField label={takingText('pay.reference')} {...field('reference', 'reference')} />
      )}
    </section>
  );
}
