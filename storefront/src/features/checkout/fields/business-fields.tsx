import type { ReactNode } from 'react';
import { TextArea, TextField } from '../../../ui/forms/field';
import { Fold } from '../../../ui/layout/disclosure';
import { sellText } from '../../../text/order-options-text';
import styles from '../checkout-page.module.css';
import type { CheckoutForm } from '../use-checkout-form';

export function BusinessFields({ form: { extra, extras } }: { form: CheckoutForm }): ReactNode {
  const gstin = extras['business.gstin'].trim().toUpperCase();
  // Folded, it still shows that the invoice will have a GSTIN.
  const title = (
    <span>
      {sellText('business.fold')} {gstin && <small>{gstin}</small>}
    </span>
  );
  return (
    <div className={`card ${styles.business}`}>
      <Fold title={title}>
        <div className="stack">
          <TextField
            label={sellText('business.gstin')}
            hint={sellText('business.gstinHint')}
            autoCapitalize="characters"
            spellCheck={false}
            {...extra('business.gstin')}
          />
          <TextField
            label={sellText('business.name')}
            hint={sellText('business.nameHint')}
            {...extra('business.name')}
          />
          <TextArea
            label={sellText('business.address')}
            hint={extras.isGift ? undefined : sellText('business.addressHint')}
            {...extra('business.billingAddress')}
          />
        </div>
      </Fold>
    </div>
  );
}
