import type { User } from '@porunai/domain/api/accounts';
import type { Order } from '@porunai/domain/api/orders';
import { formatRupees } from '@porunai/domain/money';
import { say } from '@porunai/domain/sentences';
import { Lock } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { call, type CallError } from '../../api/client';
import { isPassing } from '../../api/synced-list';
import { useAction } from '../../api/use-action';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';
import { Button } from '../../ui/button';
import columns from '../../ui/columns.module.css';
import { focusFault } from '../../ui/field';
import { announce, SECONDS } from '../cart/announcements';
import { useQuote } from '../cart/use-quote';
import { AddressFields } from './address-fields';
import { attemptKey } from './attempt';
import styles from './checkout-page.module.css';
import { OrderSummary } from './order-summary';
import { PaymentFields } from './payment-fields';
import { destinationOf, type Place } from './place';
import { Processing } from './processing';
import { SavedPlaces } from './saved-places';
import type { Basket } from './use-basket';
import { useCheckoutForm } from './use-checkout-form';

interface Props {
  user: User;
  basket: Basket;
  /** The most recently used first. */
  places: Place[];
  onPlaced(order: Order): void;
  /** An earlier try, with other details, turns out to have placed an order. */
  onPlacedEarlier(): Promise<void>;
}

function complain(text: string): void {
  announce('error', text, SECONDS.checkout);
}

export function CheckoutForm({ user, basket, places, onPlaced, onPlacedEarlier }: Props): ReactNode {
  const shop = useShop();
  const { paymentMethods } = shop;
  const form = useCheckoutForm(user, places[0], shop);
  const quoting = useQuote(basket.lines, destinationOf(form.values));
  const { isBusy, error, run } = useAction();

  // Only a quote for the address as it now stands may be ordered: nobody pays a figure they didn't see.
  const quote = quoting.current;
  const isPriced = quote !== undefined && quote.items.length > 0;

  async function explain(refusal: CallError): Promise<void> {
    if (refusal.failure?.code === 'KEY_REUSED') await onPlacedEarlier();
    else if (refusal.status === 400 || refusal.status === 409) await quoting.mutate();
    if (refusal.status === 401) complain(t('checkout.signedOut'));
    else complain(refusal.failure?.message ?? t('checkout.failed'));
    throw refusal;
  }

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isBusy) return;
    const filled = flushSync(form.validate);
    if (!filled) {
      complain(say('request.invalid'));
      return focusFault(event.currentTarget);
    }
    if (!isPriced) return;
    // Exactly what the quote shows, for the total that it shows. The server refuses if that has changed.
    const items = quote.items.map(({ sku, quantity }) => ({ sku, quantity }));
    const body = { ...filled, items, totalAmount: quote.total };
    run(() =>
      call('POST /api/orders', body, { 'Idempotency-Key': attemptKey() }).then(
        ({ order }) => onPlaced(order),
        explain,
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
        {places.length > 0 && <SavedPlaces places={places} form={form} />}
        <AddressFields form={form} />
        <PaymentFields form={form} methods={paymentMethods} />
      </div>
      <section className="card stack" aria-busy={!quote}>
        <h2>{t('totals.title')}</h2>
        <OrderSummary basket={basket} quoting={quoting} />
        {/* The notice goes after a few seconds. Whoever missed it must still know where they stand. */}
        {error && (
          <p role="status" className={styles.outcome}>
            {t(isPassing(error) ? 'checkout.retrySafe' : 'checkout.notPlaced')}
          </p>
        )}
        {/* While busy it keeps the focus, which `disabled` would drop. */}
        <Button
          type="submit"
          aria-disabled={isBusy || undefined}
          disabled={!isPriced || paymentMethods.length === 0}
        >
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
