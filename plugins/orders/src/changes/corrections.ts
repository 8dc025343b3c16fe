import { findPackOnSale } from '@porunai/catalogue/service';
import type { CheckedInput } from '@porunai/domain/api/contract';
import type { Address } from '@porunai/domain/delivery/address';
import { limitedZones, zoneOf, ZONES } from '@porunai/domain/delivery/zones';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { formatPaise } from '@porunai/domain/money/paise';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { unitsToSend } from '@porunai/domain/orders/units';
import { catchUp } from '@porunai/kit/changes/change-log';
import { settings } from '@porunai/kit/config/settings';
import { ApiError, invalid } from '@porunai/kit/http/errors';
import { assertPinMatches, resolveAddress } from '@porunai/kit/places/addresses';
import { notPayable } from '@porunai/payments/service';
import { areaOfOrder } from '../freshness/arrival';
import { freshTermsFor, replaceOldBatches } from '../freshness/keep-fresh';
import { addressOf } from '../fulfilment/label-content';
import { changeOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import { lineRowOf, type LoadedOrder } from '../lifecycle/load';
import { differences } from '../lifecycle/save';
import { isPayable } from '../lifecycle/summary';
import { assertWithinReach } from '../placing/dispatch-days';
import { recipientColumns } from '../placing/parties';
import { assertUnrestricted } from '../placing/restrictions';
import { assertMayAgreeTo } from '../placing/staff-limits';
import { serveOrder } from '../queries/views';
import { history, orders, type OrderRow } from '../tables';
import { applyFreshTerms } from './dispatch-date';

/** As for a new order, but only of what changes: its present zone and PIN were accepted when it was placed. */
export function assertDeliverable(locked: LoadedOrder, to: Address, field = 'address'): void {
  const { order } = locked;
  if (to.postalCode !== order.postal_code || to.state !== order.state || to.district !== order.district)
    assertPinMatches(to, field);
  const packs = unitsToSend(locked.state).map(({ lineId }) => {
    const { sku, name, name_ta: nameTa, pack: label, zones } = lineRowOf(locked, lineId);
    return (
      findPackOnSale({ sku }) ?? { sku, name, nameTa, label, zones: limitedZones(zones?.split(',')) ?? ZONES }
    );
  });
  const { homeDistrict } = settings();
  assertUnrestricted(packs, {
    to: zoneOf(to, homeDistrict) === zoneOf(order, homeDistrict) ? null : to,
    pin: to.postalCode === order.postal_code ? null : to.postalCode,
    isByAdmin: true,
    isCashOnDelivery: locked.state.isCashOnDelivery && order.balance_due > 0,
  });
}

/** The fee and the invoice stay as they are. The state decides an invoice's tax, so a tax invoice fixes the state. */
export async function correctAddress(
  { id, address, despiteLimits }: CheckedInput<'PUT /api/orders/:id/address'>,
  actor: Actor,
): Promise<OrderRow> {
  assertMayAgreeTo({ despiteLimits }, actor.caller);
  const to = resolveAddress(address, 'address');
  await catchUp();
  return changeOrder(id, async (locked) => {
    const { order } = locked;
    if (!isInTheShop(order))
      throw new ApiError(409, 'ORDER_CLOSED', formatMessage('order.addressFixed', { status: order.status }));
    if (order.recipient_count > 0)
      throw new ApiError(409, 'ORDER_CLOSED', formatMessage('recipient.wholeChange'));
    if (order.is_collected) throw new ApiError(409, 'ORDER_CLOSED', formatMessage('order.collected'));
    if (to.state !== order.state && (await serveOrder(order)).tax) {
      const message = formatMessage('order.stateFixed', { state: order.state });
      throw new ApiError(409, 'STATE_INVOICED', message, { fields: { state: message } });
    }
    if (!despiteLimits) assertDeliverable(locked, to);
    const corrected = { ...recipientColumns(to), recipient_email: to.email ?? order.recipient_email };
    await orders().where({ id }).update(corrected);
    if (addressOf({ ...order, ...corrected }) !== addressOf(order))
      await recordHistory(order, actor, 'address', addressOf(order));
    const moved = { ...locked, order: { ...order, ...corrected } };
    if (areaOfOrder(moved.order) === areaOfOrder(order)) return;
    const terms = await freshTermsFor(moved, { despiteLimits });
    await replaceOldBatches(await applyFreshTerms(moved, terms, actor), actor, despiteLimits);
  });
}

/** The advance that the link asks for first, and the day by which a sale on credit is to be paid. */
export function changePaymentTerms(
  { id, advance, dueDate }: CheckedInput<'PUT /api/orders/:id/payment/terms'>,
  actor: Actor,
): Promise<OrderRow> {
  return changeOrder(id, async ({ order, state }) => {
    if (!isPayable(order)) throw notPayable();
    const terms = {
      advance: advance === undefined ? order.advance : (advance ?? 0),
      due_date: dueDate === undefined ? order.due_date : dueDate,
    };
    const changed = differences(order, { ...order, ...terms });
    if (!changed) return;
    if (changed.advance && (state.isInvoiced || state.isCashOnDelivery))
      throw invalid({ advance: 'payment.advanceTooLate' });
    if ((changed.advance ?? 0) > order.total) throw invalid({ advance: 'payment.advanceTooLarge' });
    if (changed.due_date) assertWithinReach(changed.due_date, 'dueDate');
    await orders().where({ id }).update(changed);
    const note = [
      terms.advance > 0 && `advance ${formatPaise(terms.advance)}`,
      terms.due_date && `due ${terms.due_date}`,
    ];
    await recordHistory(order, actor, 'terms', note.filter(Boolean).join(', ') || 'none');
  });
}

/** The history tells the staff who changed it, but not its words. An order that only the admin handles needs no such line. */
export function saveNote(id: string, note: string, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async ({ order }) => {
    if (note === (order.note ?? '')) return;
    await orders()
      .where({ id })
      .update({ note: note || null });
    if (
      actor.caller?.role ||
      (await history().where({ order_id: id }).whereNotNull('actor_name').first('id'))
    )
      await recordHistory(order, actor, 'note');
  });
}
