import type { OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';
import { formatDay } from '@porunai/domain/delivery/estimates';
import { hasLeftTheShop } from '@porunai/domain/orders/statuses';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { formatPhone } from '@porunai/domain/identity/phone';
import type { ReactNode } from 'react';
import { isSentInParts } from '../../features/orders/parcels';
import { Notice } from '../../ui/feedback/notice';
import { dayInFull, today } from './dispatch-days';
import { hasAmounts } from '../../features/orders/outline';
import { recipientsInWords } from '../../text/recipients-text';
import { ordersText } from './text';

// What sets an order apart in a list.

export function whereTo({ isCollected, status, district, recipientCount }: OrderOutline): string {
  if (recipientCount) return recipientsInWords(recipientCount);
  if (!isCollected) return district;
  return ordersText(hasLeftTheShop(status) ? 'kind.collected' : 'kind.toCollect');
}

function refusals(count: number): string {
  return ordersText(count === 1 ? 'refused.one' : 'refused.many', { count });
}

export function RefusalWarning({ count }: { count: number | undefined }): ReactNode {
  return count ? (
    <Notice kind="info">{ordersText('refused.advice', { refusals: refusals(count) })}</Notice>
  ) : null;
}

export function BuyerTags({ order }: { order: OrderOutline }): ReactNode {
  const whole = hasAmounts(order) ? order : undefined;
  const kinds = [
    order.channel !== 'web' && ordersText(`kind.${order.channel}`),
    whole?.paymentIssues?.some(({ kind, closedAt }) => kind === 'dispute' && !closedAt) &&
      ordersText('kind.disputed'),
    order.gift && ordersText('kind.gift'),
    order.business && ordersText('kind.business'),
    whole?.dueDate && whole.balanceDue > 0 && ordersText('kind.credit'),
    isSentInParts(order) && !order.recipientCount && ordersText('kind.parts'),
    order.reshipments && ordersText('kind.again'),
  ].filter(Boolean);
  return (
    <>
      <small>{[formatPhone(order.userId.phone), whereTo(order)].filter(Boolean).join(' · ')}</small>
      {kinds.length > 0 && <small data-mark="kind">{kinds.join(' · ')}</small>}
      {order.refusedParcels && <small data-mark="refused">{refusals(order.refusedParcels)}</small>}
    </>
  );
}

/** The day matters only while the order is in the shop. */
export function DispatchTag({ order }: { order: OrderOutline }): ReactNode {
  const { dispatchDate, isBookedAhead, isCollected, arriveBy, missesArriveBy } = order;
  if (!dispatchDate || !isInTheShop(order)) return null;
  const usual = isCollected ? 'ready' : 'leaves';
  const mark = dispatchDate < today() ? 'late' : isBookedAhead ? 'ahead' : usual;
  return (
    <>
      <small data-mark={mark}>{ordersText(`dispatch.${mark}`, { day: dayInFull(dispatchDate) })}</small>
      {arriveBy && (
        <small data-mark={missesArriveBy ? 'late' : 'ahead'}>
          {ordersText('dispatch.wantedBy', { day: formatDay(arriveBy) })}
        </small>
      )}
    </>
  );
}
