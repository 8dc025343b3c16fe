import type { Failure } from '@porunai/domain/api/call';
import type { Order } from '@porunai/domain/api/orders/order';
import { formatRupees } from '@porunai/domain/money/paise';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { Lock } from 'lucide-react';
import { useRef, lazy, Suspense, type ReactNode } from 'react';
import { call, type CallError } from '../../api/client';
import { isTransient } from '../../api/synced-list';
import { refreshShop, useShop } from '../../api/use-call';
import { useFirstFocus } from '../../browser/use-first-focus';
import { orderOptionsText } from '../../text/order-options-text';
import { t } from '../../text/t';
import { Loading } from '../../ui/feedback/states';
import { Button } from '../../ui/forms/button';
import { useForm } from '../../ui/forms/use-form';
import columns from '../../ui/layout/columns.module.css';
import { showCartToast, TOAST_SECONDS } from '../cart/cart-toast';
import { useQuote } from '../cart/use-quote';
import { AddressFields } from './fields/address-fields';
import { attemptKey } from '../checkout-session/attempt';
import { useSchemas } from '../checkout-session/use-schemas';
import { usePinPlaces } from '../address/use-pin-places';
import { CouponField } from './coupon/coupon-field';
import { useCoupon } from './coupon/use-coupon';
import { BuyerFields } from './fields/buyer-fields';
import { CollectChoice } from './fields/collect-choice';
import { GuestNote } from './fields/guest-note';
import { GUEST, type Shopper } from './guest';
import { BusinessFields } from './fields/business-fields';
import styles from './checkout-page.module.css';
import { DispatchDay, dispatchDayOf } from './fields/dispatch-day';
import { GiftCheckbox } from './fields/gift-fields';
import { OrderSummary } from './order-summary';
import { PaymentFields } from '../payment/payment-fields';
import { destinationOf, type AddressValues } from '../address/address-values';
import { ProcessingOverlay } from './processing-overlay';
import { SavedAddresses } from './fields/saved-addresses';
import { Undeliverable } from './fields/undeliverable';
import { WhatsAppCheckbox } from './fields/whatsapp-checkbox';
import type { Basket } from './use-basket';
import { useCheckoutForm } from './use-checkout-form';
import { usePaymentForm } from '../payment/use-payment-form';
import { useRecipients } from './recipients/use-recipients';

const RecipientFields = lazy(() => import('./recipients/recipient-fields'));

interface Props {
  user: Shopper;
  basket: Basket;
  /** The most recently used first. */
  addresses: AddressValues[];
  onPlaced(order: Order): void;
  /** An earlier try, with other details, turns out to have placed an order. A guest gets its link. */
  onPlacedEarlier(link: string | undefined): Promise<void>;
}

function showError(text: string): void {
  showCartToast('error', text, TOAST_SECONDS.checkout);
}

export function CheckoutForm({ user, basket, addresses, onPlaced, onPlacedEarlier }: Props): ReactNode {
  const shop = useShop();
  const { paymentMethods } = shop;
  const schemas = useSchemas();
  const form = useCheckoutForm(user, addresses[0]);
  const payment = usePaymentForm(paymentMethods);
  const coupon = useCoupon();
  const { values, extras } = form;
  const { isCollected, isSeveral } = extras;
  // Until a new PIN has filled in its district, the two would be said to disagree.
  const isPinPlaced = usePinPlaces(values.postalCode) !== undefined;
  const to = isCollected || isSeveral ? undefined : destinationOf(values, isPinPlaced);
  const cartQuote = useQuote(basket.lines, {
    shippingAddress: to,
    isCollected,
    couponCode: coupon.code,
    paymentMethod: payment.provider === 'cod' ? 'cod' : undefined,
  });
  const recipients = useRecipients(user.uid, isSeveral ? cartQuote.shown : undefined, coupon.code, schemas);
  const quoteState = isSeveral ? recipients.quoteState : cartQuote;
  const { isBusy, error, handleSubmit } = useForm();
  const fields = useRef<HTMLDivElement>(null);
  useFirstFocus(() =>
    values.street
      ? null
      : fields.current?.querySelector<HTMLElement>(`[name=${values.postalCode ? 'name' : 'postalCode'}]`),
  );

  // Only a quote for the address as it now stands may be ordered: nobody pays a figure they didn't see.
  const { current: quote, shown } = quoteState;
  const isPriced = quote !== undefined && quote.items.length > 0;
  const isFree = shown?.total === 0 && shown.deliveryFee === 0;
  const restrictions = [...new Set(shown?.hindrances.map(({ message }) => message))];
  const isCash = payment.provider === 'cod' && !isFree;
  if (isCash && extras.isGift) restrictions.push(formatMessage('gift.cash'));
  else if (isCash && user === GUEST) restrictions.push(formatMessage('guest.cash'));
  const cashRefusal = extras.isGift
    ? formatMessage('gift.cash')
    : shown?.hindrances.find(({ code }) => code.startsWith('COD'))?.message;

  async function handleRefusal(refusal: CallError, daySeen: string): Promise<void> {
    const { code, link, fields: errors }: Partial<Failure> & { link?: string } = refusal.failure ?? {};
    // The page then says which day was lost, beside the one that takes its place.
    if (code === 'DATE_CHANGED' && !extras.arriveBy) form.wantDate(daySeen);
    if (code === 'COUPON_REFUSED') coupon.drop(refusal.message);
    // One of the shop's settings has changed.
    if (
      code === 'ORDERS_PAUSED' ||
      code === 'NOT_DELIVERABLE' ||
      code === 'UNAUTHORIZED' ||
      errors?.isCollected
    )
      refreshShop();
    if (code === 'KEY_REUSED') await onPlacedEarlier(link);
    else if (code !== 'COUPON_REFUSED' && (refusal.status === 400 || refusal.status === 409))
      await quoteState.mutate();
    if (refusal.status === 401 && user !== GUEST) showError(t('checkout.signedOut'));
    else showError(refusal.failure?.message ?? t('checkout.failed'));
    throw refusal;
  }

  function submit(): Promise<void> | undefined {
    // Whoever typed a code expects it to count, so they see the total with it first.
    if (coupon.isUntried) return void coupon.apply();
    if (!schemas) return undefined;
    const [paymentMethod = 'upi'] = paymentMethods;
    const details = form.validate(schemas);
    const paymentDetails = isFree ? { paymentMethod } : payment.validate(schemas);
    const list = isSeveral ? recipients.validate() : undefined;
    const isValid = details && paymentDetails && list !== null;
    if (!isValid) showError(formatMessage('request.invalid'));
    if (!isValid || !isPriced) return undefined;
    // Exactly what the quote shows, for the total that it shows. The server refuses if that has changed.
    const items = quote.items.map(({ sku, filling, quantity }) => ({ sku, filling, quantity }));
    const dispatchDate = dispatchDayOf(quote, form, shop);
    if (!dispatchDate) return undefined;
    const goods = list ? { recipients: list } : { items };
    const seen = {
      ...goods,
      couponCode: quote.couponCode,
      totalAmount: quote.total,
      dispatchDate,
      arriveBy: extras.arriveBy || undefined,
    };
    return call(
      'POST /api/orders',
      { ...details, ...paymentDetails, ...seen, whatsappNews: extras.whatsappNews || undefined },
      { 'Idempotency-Key': attemptKey() },
    ).then(
      ({ order }) => onPlaced(order),
      (refusal: CallError) => handleRefusal(refusal, dispatchDate),
    );
  }

  let buttonText = t('checkout.place');
  if (isBusy) buttonText = t('checkout.busy');
  else if (isPriced && quote.deliveryFee !== null)
    buttonText = t('checkout.placeFor', { total: formatRupees(quote.total) });

  return (
    <form className={columns.columns} onSubmit={handleSubmit(submit)} noValidate>
      <div ref={fields} className="stack">
        {user === GUEST && <GuestNote />}
        <CollectChoice form={form} />
        {isSeveral && (
          <Suspense fallback={<Loading />}>
            <RecipientFields recipients={recipients} onSingle={() => form.setSeveral(false)} />
          </Suspense>
        )}
        {isCollected || isSeveral ? (
          <BuyerFields user={user} form={form} />
        ) : (
          <>
            <GiftCheckbox form={form} />
            <Button variant="plain" className={styles.several} onClick={() => form.setSeveral(true)}>
              {orderOptionsText('gift.several')}
            </Button>
            {addresses.length > 0 && <SavedAddresses addresses={addresses} form={form} />}
            <AddressFields user={user} form={form}>
              <Undeliverable basket={basket} quoteState={quoteState} />
            </AddressFields>
          </>
        )}
        <WhatsAppCheckbox form={form} />
        <BusinessFields form={form} />
        {isFree ? (
          <p className="card">{orderOptionsText('coupon.nothingToPay')}</p>
        ) : (
          <PaymentFields form={payment} refusal={cashRefusal} codFee={shown?.codFee} />
        )}
      </div>
      <section className="card stack" aria-busy={!quote}>
        <h2>{t('totals.title')}</h2>
        <OrderSummary basket={isSeveral ? undefined : basket} quoteState={quoteState} to={to} />
        <CouponField coupon={coupon} quote={quote} />
        {restrictions.length > 0 && <p className={styles.outcome}>{restrictions.join(' ')}</p>}
        {restrictions.length === 0 && shown?.dispatchDate && <DispatchDay quote={shown} form={form} />}
        {/* The notice goes after a few seconds. Whoever missed it must still know where they stand. */}
        {error && (
          <p role="status" className={styles.outcome}>
            {t(isTransient(error) ? 'checkout.retrySafe' : 'checkout.notPlaced')}
          </p>
        )}
        {/* While busy it keeps the focus, which `disabled` would drop. */}
        <Button
          type="submit"
          aria-disabled={isBusy || undefined}
          disabled={!schemas || !isPriced || restrictions.length > 0 || paymentMethods.length === 0}
        >
          {buttonText}
        </Button>
        <p className={styles.secure}>
          <Lock size={15} />
          {t('checkout.secure')}
        </p>
        {isBusy && <ProcessingOverlay />}
      </section>
    </form>
  );
}
