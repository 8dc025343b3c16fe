import type { CheckedInput } from '@porunai/domain/api/contract';
import type { Address } from '@porunai/domain/delivery/address';
import { zoneOf, farthestZone } from '@porunai/domain/delivery/zones';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { sumOf } from '@porunai/domain/money/tax';
import { netTotalOf } from '@porunai/domain/orders/balance';
import { deliveryFeeFor, gramsOf } from '@porunai/domain/orders/pricing';
import type { RecipientMove } from '@porunai/domain/orders/recipients/moves';
import { orderedQuantity } from '@porunai/domain/orders/units';
import { catchUp } from '@porunai/kit/changes/change-log';
import { settings } from '@porunai/kit/config/settings';
import { ApiError } from '@porunai/kit/http/errors';
import { resolveAddress } from '@porunai/kit/places/addresses';
import { assertDeliverable } from '../changes/corrections';
import { notifyOfParcelDay } from '../changes/dispatch-date';
import { areaOfOrder } from '../freshness/arrival';
import { replaceOldBatches } from '../freshness/keep-fresh';
import { requireFreshDays } from '../freshness/parcel-days';
import { applyEvent } from '../lifecycle/apply-event';
import { changeOrder, lockOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import type { KeyedRequest } from '../lifecycle/idempotency';
import { differences, saveOrder } from '../lifecycle/save';
import { changeAndRefund } from '../payments/refunds';
import { recipientColumns } from '../placing/parties';
import { assertWithinMaximum } from '../placing/quote';
import { assertMayAgreeTo, assertMayChange } from '../placing/staff-limits';
import { recipients, type OrderRow, type RecipientRow } from '../tables';
import { atAddressOf, waitingPart, type LoadedPart } from './parts';

type Correction = CheckedInput<'PUT /api/orders/:id/parcels/:parcelId/recipient'>;

/** Within its zone the fee stays as it was agreed, whatever the settings have become. */
function moveOf({ order, state, recipient }: LoadedPart, to: Address): RecipientMove {
  const rules = settings();
  const keepsFee =
    order.has_free_delivery || zoneOf(to, rules.homeDistrict) === zoneOf(order, rules.homeDistrict);
  const grams = gramsOf(state.lines.map((line) => ({ ...line, quantity: orderedQuantity(line) })));
  return {
    recipient: recipient.position,
    fee: keepsFee ? recipient.fee : (deliveryFeeFor(sumOf(state.lines, netTotalOf), grams, to, rules) ?? 0),
    changesPlaceOfSupply: !order.buyer_gstin && to.state !== order.state,
  };
}

/** Its food must arrive fresh at the new address too, which may take another day and other batches. */
async function followNewZone(
  id: string,
  parcelId: string,
  actor: Actor,
  despiteLimits?: boolean,
): Promise<void> {
  const locked = await lockOrder(id);
  const order = { ...locked.order, farthest_zone: farthestZone(locked.recipients, settings().homeDistrict) };
  const dated = await requireFreshDays(
    { ...locked, order },
    [waitingPart(locked, parcelId).recipient.position],
    despiteLimits,
  );
  await saveOrder(locked, dated);
  await replaceOldBatches(atAddressOf(dated, parcelId), actor, despiteLimits);
  await notifyOfParcelDay(locked, dated, parcelId, actor);
}

/** Another name and phone are another person. With the old e-mail address, its owner could download their details. */
function emailAfter(was: RecipientRow, to: Address): string | null {
  const isSamePerson = to.name === was.recipient_name || to.phone === was.recipient_phone;
  if (to.email && to.email !== was.recipient_email) return to.email;
  return isSamePerson ? was.recipient_email : null;
}

/** The history names the parcel, not the old address, so that erasing a recipient leaves nothing of them. */
export async function correctRecipient(
  { id, parcelId, shippingAddress, giftNote, despiteLimits }: Correction,
  actor: Actor,
  request: KeyedRequest | undefined,
): Promise<OrderRow> {
  assertMayAgreeTo({ despiteLimits }, actor.caller);
  const to = shippingAddress && resolveAddress(shippingAddress, 'shippingAddress');
  await catchUp();
  return changeOrder(
    id,
    async (locked) => {
      const part = waitingPart(locked, parcelId);
      const { recipient } = part;
      const changed = differences(recipient, {
        ...recipient,
        ...(to && { ...recipientColumns(to), recipient_email: emailAfter(recipient, to) }),
        gift_note: giftNote ?? recipient.gift_note,
      });
      if (!changed) return;
      // A document that is still to be issued would be made out to the new address.
      if (locked.order.invoicing) throw new ApiError(409, 'NO_INVOICE', formatMessage('change.noInvoice'));
      if (to && !despiteLimits) assertDeliverable(part, to, 'shippingAddress');
      await recipients()
        .where({ order_id: id, position: recipient.position })
        .update({ ...changed, is_printed: false });
      await recordHistory(locked.order, actor, 'recipient', `Parcel ${parcelId} corrected`);
      if (!to) return;
      const after = await applyEvent(
        locked,
        { type: 'recipientMoves', move: moveOf(part, to) },
        { actor, reason: 'Address corrected' },
      );
      assertMayChange(locked, after, actor.caller);
      assertWithinMaximum(after.order.total + after.order.discount_total);
      if (zoneOf(to, settings().homeDistrict) !== areaOfOrder(part.order))
        await followNewZone(id, parcelId, actor, despiteLimits);
    },
    request,
  );
}

export function cancelParcel(
  {
    id,
    parcelId,
    reason = 'Parcel cancelled',
  }: CheckedInput<'POST /api/orders/:id/parcels/:parcelId/cancel'>,
  actor: Actor,
  request: KeyedRequest | undefined,
): Promise<void> {
  return changeAndRefund(
    id,
    async (locked) => {
      const { position: recipient } = waitingPart(locked, parcelId).recipient;
      await recordHistory(locked.order, actor, 'recipient', `Parcel ${parcelId} cancelled`);
      await applyEvent(locked, { type: 'recipientCancelled', recipient }, { actor, reason });
    },
    request,
  );
}
