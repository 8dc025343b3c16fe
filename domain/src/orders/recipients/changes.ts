import type { Paise } from '../../money/paise';
import { shareOut, sumOf } from '../../money/tax';
import { chargedOf, netTotalOf, overpaidOf } from '../balance';
import { isInTheShop } from '../packing';
import { worthOfUnits } from '../parcels';
import { refundPacks } from '../refunds';
import type { OrderState } from '../state';
import { credit, type Adjustment, type Refusal, type Step } from '../step';
import {
  openParcels,
  orderedQuantity,
  refundedQuantity,
  sentParcels,
  unitsToSend,
  unpackMovedBack,
} from '../units';
import { getsNothing, partOf, partsOf } from './parts';

// What can happen to one recipient alone.

export interface RecipientMove {
  recipient: number;
  /** For the new address. */
  fee: Paise;
  /** It is in another state, and no GSTIN decides the tax, so it belongs on another invoice. */
  changesPlaceOfSupply: boolean;
}

function withFee(order: OrderState, recipient: number, fee: Paise): OrderState {
  const recipients = order.recipients.map((one, at) => (at + 1 === recipient ? { ...one, fee } : one));
  return { ...order, recipients, deliveryFee: sumOf(recipients, (one) => one.fee) };
}

/** Nobody pays for a delivery that will not be made. The fee joins the step's credit, so that one credit note has both. */
export function dropUnusedFees(before: OrderState, step: Step): Step {
  const hadNothing = partsOf(before).map(getsNothing);
  const shares = partsOf(step.state).flatMap((part, at) => {
    const amount = Math.min(part.deliveryFee, chargedOf(part));
    return amount > 0 && !hadNothing[at] && getsNothing(part) ? { recipient: at + 1, amount } : [];
  });
  if (shares.length === 0) return step;
  if (!before.isInvoiced) {
    // The last recipient stays listed, as the last packs do, to show what the order was.
    if (unitsToSend(step.state).length === 0) return step;
    return {
      ...step,
      state: shares.reduce((next, { recipient }) => withFee(next, recipient, 0), step.state),
    };
  }
  const fees = sumOf(shares, ({ amount }) => amount);
  const { state } = credit(step.state, { kind: 'refund', amount: fees, lines: [], shares });
  const [goods] = step.adjustments ?? [];
  const both: Adjustment = {
    kind: 'refund',
    amount: (goods?.amount ?? 0) + fees,
    lines: goods?.lines ?? [],
    shares: [...(goods?.shares ?? []), ...shares],
  };
  return { ...step, state, adjustments: [both] };
}

/** What was still to go to them comes off the bill and back on the shelf. What was paid for it is refunded. */
export function cancelRecipient(order: OrderState, recipient: number): Step | Refusal {
  if (!isInTheShop(order)) return { refusal: 'order.notInTheShop' };
  const part = unpackMovedBack(partOf(order, recipient));
  if (openParcels(part).some(({ status }) => status === 'packed')) return { refusal: 'parcel.undecided' };
  const units = unitsToSend(part).map((one) => ({ ...one, restock: true }));
  if (units.length === 0) return { refusal: 'recipient.nothingToSend' };

  // An earlier refund of the whole order may have given some of it back already.
  const goods = refundPacks(order, units, Math.min(worthOfUnits(part, units), chargedOf(part)));
  if ('refusal' in goods) return goods;
  const step = dropUnusedFees(order, goods);
  const fee = chargedOf(goods.state) - chargedOf(step.state);
  const amount = chargedOf(order) - chargedOf(step.state);
  return {
    ...step,
    state: { ...step.state, refunding: step.state.refunding + Math.min(fee, overpaidOf(step.state)) },
    notifications: amount > 0 ? [{ kind: 'credited', amount }] : [],
  };
}

/** All that a part still comes to, as the lines of a new invoice. What they leave of the amount is the fee. */
function invoicedAnew(part: OrderState, amount: Paise, fee: Paise): Adjustment['lines'] {
  const lines = part.lines.filter(
    (line) => refundedQuantity(part, line) < orderedQuantity(line) || netTotalOf(line) > line.credited,
  );
  const amounts = shareOut(
    Math.max(0, amount - fee),
    lines.map((line) => Math.max(0, netTotalOf(line) - line.credited)),
  );
  return lines.map((line, at) => {
    const own = amounts[at] ?? 0;
    // Packs that were taken back for less than their price are still charged for.
    const charged = line.price > 0 ? Math.ceil(own / line.price) : 0;
    return {
      lineId: line.id,
      quantity: Math.max(orderedQuantity(line) - refundedQuantity(part, line), charged),
      amount: own,
    };
  });
}

/** After the invoice, another fee is a further invoice or a credit note. Another place of supply needs one of each. */
export function moveRecipient(
  order: OrderState,
  { recipient, fee, changesPlaceOfSupply }: RecipientMove,
): Step | Refusal {
  if (!isInTheShop(order)) return { refusal: 'order.notInTheShop' };
  const part = partOf(order, recipient);
  if (unitsToSend(part).length === 0) return { refusal: 'recipient.nothingToSend' };
  if (changesPlaceOfSupply && sentParcels(part).length > 0) return { refusal: 'recipient.stateFixed' };
  const [was, difference] = [chargedOf(part), fee - part.deliveryFee];
  if (was + difference < 0) return { refusal: 'change.belowCredits', most: part.credited };

  const adjustment = (
    kind: 'charge' | 'change',
    amount: Paise,
    lines: Adjustment['lines'] = [],
  ): Adjustment[] =>
    order.isInvoiced && amount > 0 ? [{ kind, amount, lines, shares: [{ recipient, amount }] }] : [];
  return {
    state: withFee(order, recipient, fee),
    adjustments: changesPlaceOfSupply
      ? [
          ...adjustment('change', was),
          ...adjustment('charge', was + difference, invoicedAnew(part, was + difference, fee)),
        ]
      : [...adjustment('change', -difference), ...adjustment('charge', difference)],
    notifications: difference === 0 ? [] : [{ kind: 'changed' }],
  };
}
