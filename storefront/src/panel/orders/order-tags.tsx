import type { Order } from '@porunai/domain/api/orders/orders';
import { hasLeftTheShop } from '@porunai/domain/orders/lifecycle';
import { mayChangeAddress } from '@porunai/domain/orders/packing';
import { formatPhone } from '@porunai/domain/identity/phone';
import type { ReactNode } from 'react';
import { dayInFull, today } from './dispatch-days';
import { words } from './text';

// What sets an order apart in a list.

export function whereTo({ isCollected, status, district }: Order): string {
  if (!isCollected) return district;
  return words(hasLeftTheShop(status) ? 'kind.collected' : 'kind.toCollect');
}

export function BuyerMarks({ order }: { order: Order }): ReactNode {
  const kinds = [
    order.channel !== 'web' && words(`kind.${order.channel}`),
    order.gift && words('kind.gift'),
    order.business && words('kind.business'),
    order.reshipments && words('kind.again'),
  ].filter(Boolean);
  return (
    <>
      <small>{[formatPhone(order.userId.phone), whereTo(order)].filter(Boolean).join(' · ')}</small>
      {kinds.length > 0 && <small data-mark="kind">{kinds.join(' · ')}</small>}
    </>
  );
}

/** The day matters only while the order is in the shop. */
export function DispatchMark({ order }: { order: Order }): ReactNode {
  const { dispatchDate, isBookedAhead, isCollected } = order;
  if (!dispatchDate || !mayChangeAddress(order)) return null;
  const usual = isCollected ? 'ready' : 'leaves';
  const mark = dispatchDate < today() ? 'late' : isBookedAhead ? 'ahead' : usual;
  return <small data-mark={mark}>{words(`dispatch.${mark}`, { day: dayInFull(dispatchDate) })}</small>;
}
