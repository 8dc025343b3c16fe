import type { User } from '@porunai/domain/api/accounts';
import type { Order } from '@porunai/domain/api/orders';
import { formatRupees } from '@porunai/domain/money';
import { packName } from '@porunai/domain/pack';
import { say } from '@porunai/domain/sentences';
import { Lock } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { call, type CallError } from '../../api/client';
import { useAction } from '../../api/use-action';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';
import { Bill } from '../../ui/bill';
import { Button } from '../../ui/button';
import columns from '../../ui/columns.module.css';
import { focusFault } from '../../ui/field';
import { Notice } from '../../ui/notice';
import { Waiting } from '../../ui/states';
import type { CartLine } from '../cart/cart';
import { useQuote } from '../cart/use-quote';
import { AddressFields } from './address-fields';
import { attemptKey } from './attempt';
import styles from './checkout-page.module.css';
import { PaymentFields } from './payment-fields';

import { Processing } from './processing';
import { useCheckoutForm } from './use-checkout-form';

interface Props {
  user: User;
  lines: CartLine[];
  onPlaced(order: Order): void;
  /** An earlier try, with other details, turns out to have placed an order. */
  onPlacedEarlier(): Promise<void>;
}

export function CheckoutForm({ user, lines, onPlaced, onPlacedEarlier }: Props): ReactNode {
  const { paymentMethods } = useShop();
  const form = useCheckoutForm(user, paymentMethods[0]);
  const quoting = useQuote(lines, form.destination);
  const { isBusy, error, run } = useAction();

  // Only a quote for the address as it now stands may be ordered: nobody pays a figure they didn't see.
  const quote = quoting.current;
  const isPriced = quote !== undefined && quote.items.length > 0;
  const leftOut = lines.filter((line) => quote && !quote.items.some(({ sku }) => sku === line.sku));

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const filled = flushSync(form.validate);
    if (!filled) return focusFault(event.currentTarget);
    if (!isPriced) return;
    // Exactly what the quote shows, for the total that it shows. The server refuses if that has changed.
    const items = quote.items.map(({ sku, quantity }) => ({ sku, quantity }));
    run(() =>
      call(
        'POST /api/orders',
        { ...filled, items, totalAmount: quote.total },
        { 'Idempotency-Key': attemptKey() },
      ).then(
        ({ order }) => onPlaced(order),
        async (refusal: CallError) => {
          if (refusal.failure?.code === 'KEY_REUSED') await onPlacedEarlier();
          else if (refusal.status === 400 || refusal.status === 409) await quoting.mutate();
          throw refusal;
        },
      ),
    );
  }

  let buttonText = t('checkout.place');
  if (isBusy) buttonText = t('checkout.busy');
  else if (isPriced && quote.deliveryFee !== null)
    buttonText = t('checkout.placeFor', { total: formatRupees(quote.total) });

  return (
    <form className={columns.columns} onSubmit={submit} noValidate>
      <div className="stack">
        <AddressFields form={form} />
        <PaymentFields form={form} methods={paymentMethods} />
      </div>
      <section className="card stack" aria-busy={!quote}>
        <h2>{t('totals.title')}</h2>
        {quoting.shown ? <Bill of={quoting.shown} /> : <Waiting on={quoting} />}
        {leftOut.length > 0 && (
          <Notice kind="info">
            {t('checkout.leftOut', {
              names: leftOut.map((line) => packName(line.name, line.weight)).join(', '),
            })}
          </Notice>
        )}
        {form.hasFaults && <Notice kind="error">{say('request.invalid')}</Notice>}
        {error && (
          <Notice kind="error">{error.status === 0 ? t('checkout.retrySafe') : error.message}</Notice>
        )}
        <Button type="submit" disabled={isBusy || !isPriced || paymentMethods.length === 0}>
          {buttonText}
        </Button>
        <p className={styles.secure}>
          <Lock size={15} />
          {t('checkout.secure')}
        </p>
        {isBusy && <Processing />}
      </section>
    </form>
  );
}
