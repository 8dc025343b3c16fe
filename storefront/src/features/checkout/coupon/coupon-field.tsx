import { formatRupees } from '@porunai/domain/money/paise';
import { useEffect, useEffectEvent, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useShop } from '../../../api/use-call';
import { orderOptionsText } from '../../../text/order-options-text';
import { Button } from '../../../ui/forms/button';
import { TextField } from '../../../ui/forms/field';
import type { CartQuote } from '../../cart/use-quote';
import styles from './coupon-field.module.css';
import type { CouponState } from './use-coupon';

function Saving({ quote }: { quote: CartQuote }): ReactNode {
  const { freeDeliveryAbove: freeFrom } = useShop();
  const { couponCode: code = '', discountTotal, subtotal, deliveryFee, items } = quote;
  if (discountTotal === 0) return deliveryFee === 0 && orderOptionsText('coupon.freeDelivery', { code });
  const skipsDeal = items.some(({ originalPrice, discount }) => originalPrice && discount === 0);
  const losesFree = deliveryFee !== 0 && freeFrom !== null && subtotal >= freeFrom;
  return [
    orderOptionsText('coupon.saves', { code, amount: formatRupees(discountTotal) }),
    skipsDeal && orderOptionsText('coupon.notOnDeals'),
    losesFree &&
      deliveryFee !== null &&
      orderOptionsText('coupon.losesFree', { amount: formatRupees(freeFrom) }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** `quote` is the one for the order as it now stands, once that has come. */
export function CouponField({
  coupon,
  quote,
}: {
  coupon: CouponState;
  quote: CartQuote | undefined;
}): ReactNode {
  const [isOpened, setOpened] = useState(false);
  const { code, typed, dropped } = coupon;
  const refusal = quote?.couponRefusal;
  const drop = useEffectEvent(coupon.drop);
  useEffect(() => {
    if (refusal?.reason === 'UNKNOWN') drop(refusal.message);
  }, [refusal]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    // It would place the order.
    event.preventDefault();
    coupon.apply();
  }

  if (!isOpened && !code && !typed)
    return (
      <Button variant="plain" className={styles.open} onClick={() => setOpened(true)}>
        {orderOptionsText('coupon.open')}
      </Button>
    );
  const isApplied = code !== undefined && typed === code;
  const reason = dropped ?? (isApplied ? refusal?.message : undefined);
  return (
    <div className={styles.coupon}>
      <TextField
        label={orderOptionsText('coupon.code')}
        autoFocus={isOpened}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={200}
        value={typed}
        onFocus={() => setOpened(true)}
        onChange={({ target }) => coupon.type(target.value)}
        onKeyDown={onKeyDown}
      />
      <Button variant="outline" onClick={coupon.apply}>
        {orderOptionsText('coupon.apply')}
      </Button>
      <p role="status" data-refused={Boolean(reason)}>
        {reason ?? (isApplied && quote?.couponCode && <Saving quote={quote} />)}
      </p>
      {code && (
        <Button variant="plain" className={styles.open} onClick={coupon.remove}>
          {orderOptionsText('coupon.remove')}
        </Button>
      )}
    </div>
  );
}
