import { localTime } from '@porunai/domain/time/india-time';
import type { Order } from '@porunai/domain/api/orders/order';
import { formatRupees } from '@porunai/domain/money/paise';
import type { ReactNode } from 'react';
import { bearerHeader, call, type CallError } from '../../api/client';
import { authToken } from '../../api/session';
import { useAction } from '../../api/use-action';
import { t } from '../../text/t';
import { Button } from '../../ui/forms/button';
import { ErrorNotice } from '../../ui/feedback/notice';
import { EmptyState } from '../../ui/feedback/states';
import { itemsInBrief } from '../orders/order-display';
import { paymentText } from '../../text/payment-text';
import { endAttempt, unfinishedAttempt } from '../checkout-session/attempt';
import { forgetDraft } from '../checkout-session/draft';
import { fetchUnpaidOrder, forgetUnpaid, settleCart, unpaidOrderId } from '../checkout-session/unpaid-order';
import { couponCode } from '../checkout-session/coupon';
import { tokenIn } from '../orders/guest-link';

async function byLink(token: string): Promise<Order> {
  const [id = ''] = token.split('-');
  return (await call('GET /api/orders/:id', { id }, bearerHeader(token))).order;
}

async function lookUp(link: string | undefined): Promise<Order | undefined> {
  const [idempotencyKey, token] = [authToken.get() && unfinishedAttempt(), tokenIn(link)];
  if (token) return byLink(token);
  const placed = idempotencyKey && (await call('GET /api/orders', { idempotencyKey })).orders[0];
  return placed || fetchUnpaidOrder();
}

/**
 * The order that an unanswered try placed, or one that was left unpaid, unless it has been cancelled since.
 * Not knowing is safe, since the next try uses the same key.
 */
export async function findEarlierOrder(link?: string): Promise<Order | undefined> {
  const order = await lookUp(link).catch(() => undefined);
  if (order?.status !== 'cancelled') return order;
  endAttempt();
  // A reference may have been given for it too late.
  if (order.unconfirmedPayment) settleCart(order);
  else forgetUnpaid();
  return undefined;
}

interface Props {
  order: Order;
  onView(): void;
  onOrderAgain(): void;
}

export function EarlierOrder({ order, onView, onOrderAgain }: Props): ReactNode {
  const facts = [itemsInBrief(order), formatRupees(order.total), localTime(order.createdAt)];
  const { isBusy, error, run } = useAction();

  function orderAnother(): void {
    // After a lost answer the draft may be newer than the order, and is what the shopper wants now.
    if (unpaidOrderId() === order._id) forgetDraft();
    onOrderAgain();
  }

  if (order.holdUntil) {
    // If it has been paid or has expired meanwhile, its own page says so.
    const startAfresh = (): void =>
      run(() =>
        call(
          'POST /api/orders/:id/cancel',
          { id: order._id, onlyIfUnpaid: true },
          bearerHeader(tokenIn(order.link)),
        ).then(
          () => {
            couponCode.set(order.couponCode ?? couponCode.get());
            onOrderAgain();
          },
          (failure: CallError) => (failure.status === 409 ? onView() : Promise.reject(failure)),
        ),
      );
    return (
      <EmptyState
        isPage
        title={paymentText('earlier.title', { number: order.orderNumber })}
        hint={facts.join(' · ')}
      >
        <Button onClick={onView}>{paymentText('earlier.pay')}</Button>
        <Button variant="outline" disabled={isBusy} onClick={startAfresh}>
          {paymentText('earlier.cancel')}
        </Button>
        <Button variant="plain" onClick={orderAnother}>
          {t('checkout.orderAgain')}
        </Button>
        <ErrorNotice error={error} />
      </EmptyState>
    );
  }
  return (
    <EmptyState isPage title={t('checkout.earlier', { number: order.orderNumber })} hint={facts.join(' · ')}>
      <Button onClick={onView}>{t('checkout.viewEarlier')}</Button>
      <Button variant="outline" onClick={orderAnother}>
        {t('checkout.orderAgain')}
      </Button>
    </EmptyState>
  );
}
