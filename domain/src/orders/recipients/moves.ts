import type { Paise } from '../../money/paise';
import { shareOut } from '../../money/tax';
import { chargedOf, netTotalOf } from '../balance';
import { isInTheShop } from '../packing';
import type { OrderState } from '../state';
import type { Adjustment, Refusal, Step } from '../step';
import { orderedQuantity, refundedQuantity, sentParcels, unitsToSend } from '../units';
import { partOf, withFees } from './parts';

// What another address does to a recipient's fee and invoice.

export interface RecipientMove {
  recipient: number;
  /** For the new address. */
  fee: Paise;
  /** It is in another state, and no GSTIN decides the tax, so it belongs on another invoice. */
  changesPlaceOfSupply: boolean;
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
    state: withFees(order, new Map([[recipient, fee]])),
    adjustments: changesPlaceOfSupply
      ? [
          ...adjustment('change', was),
          ...adjustment('charge', was + difference, invoicedAnew(part, was + difference, fee)),
        ]
      : [...adjustment('change', -difference), ...adjustment('charge', difference)],
    notifications: difference === 0 ? [] : [{ kind: 'changed' }],
  };
}
