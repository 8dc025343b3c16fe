import type { CheckedInput } from '@porunai/domain/api/contract';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { isForeign } from '@porunai/domain/identity/phone';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { ApiError } from '@porunai/kit/http/errors';
import { changeOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import { differences } from '../lifecycle/save';
import { billingColumns } from '../placing/parties';
import { hasPrivateLink } from '../queries/links';
import { orders, type OrderRow } from '../tables';
import { replaceLink } from './link';

type Request = CheckedInput<'PUT /api/orders/:id/buyer'>;

/** A buyer who is also the recipient is corrected on the label too, for as long as something is to be sent. */
function withContact(order: OrderRow, sent: Request): OrderRow {
  const next = { ...order };
  const isOwnParcel =
    order.is_collected || order.recipient_count > 0 || (order.gift_note === null && isInTheShop(order));
  for (const part of ['name', 'phone', 'email'] as const) {
    const value = sent[part];
    if (value === undefined) continue;
    Object.assign(next, { [`buyer_${part}`]: value });
    // The courier can call only an Indian number.
    const fitsLabel = part !== 'phone' || order.is_collected || !isForeign(value ?? '');
    if (isOwnParcel && fitsLabel && order[`recipient_${part}`] === order[`buyer_${part}`])
      Object.assign(next, { [`recipient_${part}`]: value });
  }
  return next;
}

/** The link went to the old phone or e-mail address, which may be a stranger's. So it stops working. */
function needsNewLink(before: OrderRow, after: OrderRow): boolean {
  const isReplaced = (column: 'buyer_phone' | 'buyer_email'): boolean =>
    Boolean(before[column]) && before[column] !== after[column];
  return hasPrivateLink(before) && (isReplaced('buyer_phone') || isReplaced('buyer_email'));
}

export function correctBuyer(request: Request, actor: Actor): Promise<OrderRow> {
  const { id, business } = request;
  return changeOrder(id, async (locked) => {
    const before = locked.order;
    const order = withContact(before, request);
    const billing = business === undefined ? {} : billingColumns(business, order);
    if (locked.state.isInvoiced && differences(before, { ...before, ...billing }))
      throw new ApiError(409, 'ALREADY_INVOICED', formatMessage('buyer.invoiced'));
    Object.assign(order, billing);

    const changed = differences(before, order);
    if (!changed) return;
    await orders().where({ id }).update(changed);
    const was = [before.buyer_name, before.buyer_phone, before.buyer_email, before.buyer_gstin];
    await recordHistory(order, actor, 'buyer', was.filter(Boolean).join(', '));
    if (needsNewLink(before, order)) await replaceLink({ ...locked, order }, actor);
  });
}
