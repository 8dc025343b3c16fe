import type { Order } from '@porunai/domain/api/orders/order';
import { localPath } from '@porunai/domain/i18n/locale';
import { useDeferredValue, useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { lineKey } from '@porunai/domain/orders/cart';
import { useUser } from '../../api/session';
import { setQueryData, usePrivateQuery } from '../../api/use-call';
import { t } from '../../text/t';
import { ButtonLink } from '../../ui/forms/button';
import { EmptyState, Loading } from '../../ui/feedback/states';
import { useHasAgreed } from '../analytics/choice';
import { notePlaced } from '../analytics/purchases';
import { hideCartToast } from '../cart/cart-toast';
import { cart } from '../cart/cart';
import { RetryNotice } from '../../ui/feedback/retry-notice';
import { orderPath } from '../orders/order-path';
import { endAttempt } from '../checkout-session/attempt';
import { CheckoutForm } from './checkout-form';
import { CheckoutFrame } from './checkout-frame';
import { forgetDraft } from '../checkout-session/draft';
import { EarlierOrder, findEarlierOrder } from './earlier-order';
import { addressFrom } from '../address/address-values';
import { ProcessingOverlay } from './processing-overlay';
import { forgetUnpaid, keepUntilPaid, unpaidOrderId } from '../checkout-session/unpaid-order';
import { couponCode } from '../checkout-session/coupon';
import { guestOrderId, tokenIn } from '../orders/guest-link';
import { GUEST } from './guest';
import { useBasket } from './use-basket';

export default function CheckoutPage(): ReactNode {
  const user = useUser();
  const basket = useBasket();
  const navigate = useNavigate();
  const account = usePrivateQuery('GET /api/account', {}, { keepPreviousData: true, isPaused: () => !user });
  const isTracked = useHasAgreed();
  const [isPlaced, setPlaced] = useState(false);
  const [earlier, setEarlier] = useState<Order>();
  useEffect(() => void findEarlierOrder().then(setEarlier), []);
  // Saved addresses are worth a wait, but an order can do without them.
  const isLoading =
    basket.status === 'loading' || Boolean(user && account.data === undefined && !account.error);
  // The form is long. Deferred, it is rendered in slices, and a cheap phone can answer a tap between them.
  const wasLoading = useDeferredValue(isLoading);

  function finish(order: Order): void {
    setPlaced(true);
    hideCartToast();
    endAttempt();
    couponCode.set(null);
    const token = tokenIn(order.link);
    if (token) guestOrderId.set(order._id);
    // If its payment fails, starting afresh needs the gift's address and the GSTIN again, and no account has them.
    if (!order.holdUntil) forgetDraft();
    if (isTracked && !token) notePlaced(order._id);
    const skus = order.items.map(lineKey);
    // For one that is already known as unpaid, its own page sees to the cart.
    if (unpaidOrderId() !== order._id) {
      if (order.holdUntil) keepUntilPaid(order, basket.isDirect ? [] : skus, token);
      else if (order.status !== 'cancelled') basket.ordered(skus);
    }
    // A tracker's script would read the private link, so that page is loaded afresh, without it.
    if (token && isTracked) return window.location.replace(localPath(`/order/${token}`));
    // The confirmation then needs no second call, which a weak signal could lose.
    setQueryData('GET /api/orders/:id', { id: order._id }, { order }, token);
    void navigate(token ? `/order/${token}` : orderPath(order), {
      replace: true,
      state: { orderNumber: order.orderNumber },
    });
  }

  function orderAgain(): void {
    endAttempt();
    forgetUnpaid();
    setEarlier(undefined);
  }

  if (isPlaced) return <ProcessingOverlay />;
  if (earlier)
    return <EarlierOrder order={earlier} onView={() => finish(earlier)} onOrderAgain={orderAgain} />;

  let content = (
    <CheckoutForm
      user={user ?? GUEST}
      basket={basket}
      addresses={(user && account.data?.addresses.map(addressFrom)) ?? []}
      onPlaced={finish}
      onPlacedEarlier={(link) => findEarlierOrder(link).then(setEarlier)}
    />
  );
  if (basket.status === 'failed')
    content = <RetryNotice text={t('checkout.cartFailed')} onRetry={cart.refresh} />;
  else if (isLoading || wasLoading) content = <Loading />;
  else if (basket.lines.length === 0) {
    content = (
      <EmptyState title={t('cart.empty')} hint={t('cart.emptyHint')}>
        <ButtonLink to="/home">{t('checkout.continue')}</ButtonLink>
      </EmptyState>
    );
  }
  return <CheckoutFrame back={basket.back}>{content}</CheckoutFrame>;
}
