import type { ReactNode } from 'react';
import { useShop } from '../../../api/use-call';
import { orderOptionsText } from '../../../text/order-options-text';
import layout from '../../../ui/forms/form-layout.module.css';
import { CollectionPoint } from '../../address/collection-point';
import styles from '../checkout-page.module.css';
import type { CheckoutForm } from '../use-checkout-form';

/** Delivery, or collecting at the shop. Nothing, unless the shop offers that. */
export function CollectChoice({ form }: { form: CheckoutForm }): ReactNode {
  const { isCollected } = form.extras;
  if (!useShop().collectAtShop) return null;
  return (
    <fieldset className={`card ${styles.saved}`}>
      <legend>{orderOptionsText('way.title')}</legend>
      <div className={layout.options}>
        <label className={layout.option}>
          <input type="radio" name="way" checked={!isCollected} onChange={() => form.setCollected(false)} />
          <strong>{orderOptionsText('way.deliver')}</strong>
        </label>
        <label className={layout.option}>
          <input type="radio" name="way" checked={isCollected} onChange={() => form.setCollected(true)} />
          <span>
            <strong>{orderOptionsText('way.collect')}</strong>{' '}
            <small>{orderOptionsText('way.collectHint')}</small>
          </span>
        </label>
      </div>
      {isCollected && (
        <div className={styles.shop}>
          <CollectionPoint />
        </div>
      )}
    </fieldset>
  );
}
