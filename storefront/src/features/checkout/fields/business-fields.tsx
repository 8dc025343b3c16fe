import type { ReactNode } from 'react';
import { TextArea, TextField } from '../../../ui/forms/field';
import { Disclosure } from '../../../ui/layout/disclosure';
import { orderOptionsText } from '../../../text/order-options-text';
import styles from '../checkout-page.module.css';
import type { CheckoutForm } from '../use-checkout-form';

export function BusinessFields({ form: { extra, extras } }: { form: CheckoutForm }): ReactNode {
  const gstin = extras['business.gstin'].trim().toUpperCase();
  // Folded, it still shows that the invoice will have a GSTIN.
  const title = (
    <span>
      {orderOptionsText('business.fold')} {gstin && <small>{gstin}</small>}
    </span>
  );
  return (
    <div className={`card ${styles.business}`}>
      <Disclosure title={title}>
        <div className="stack">
          <TextField
            label={orderOptionsText('business.gstin')}
            hint={orderOptionsText('business.gstinHint')}
            autoCapitalize="characters"
            spellCheck={false}
            {...extra('business.gstin')}
          />
          <TextField
            label={orderOptionsText('business.name')}
            hint={orderOptionsText('business.nameHint')}
            {...extra('business.name')}
          />
          <TextArea
            label={orderOptionsText('business.address')}
            hint={extras.isGift || extras.isCollected ? undefined : orderOptionsText('business.addressHint')}
            {...extra('business.billingAddress')}
          />
        </div>
      </Disclosure>
    </div>
  );
}
