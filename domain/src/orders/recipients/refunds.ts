import type { Paise } from '../../money/paise';
import { sumOf } from '../../money/tax';
import { chargedOf, overpaidOf } from '../balance';
import { isInTheShop } from '../packing';
import { worthOfUnits } from '../parcels';
import { refundPacks, type RefundedUnits } from '../refunds';
import type { OrderState } from '../state';
import { credit, type Adjustment, type Refusal, type Step } from '../step';
import { openParcels, unitsToSend, unpackMovedBack } from '../units';
import type { Share } from './credits';
import { getsNothing, partOf, partsOf, withFees } from './parts';

// Nobody pays for a delivery that will not be made. So a parcel's fee goes back with the last of its packs.

function unusedFees(before: OrderState, after: OrderState): Share[] {
  // With no invoice, the last recipient stays listed, as the last packs do, to show what the order was.
  if (!before.isInvoiced && unitsToSend(after).length === 0) return [];
  const hadNothing = partsOf(before).map(getsNothing);
  return partsOf(after).flatMap((part, at) => {
    const amount = Math.min(part.deliveryFee, chargedOf(part));
    return amount > 0 && !hadNothing[at] && getsNothing(part) ? { recipient: at + 1, amount } : [];
  });
}

/** What the buyer still owes is lowered first, and only the rest is paid out. */
function refundFees(order: OrderState, shares: Share[]): Step {
  const amount = sumOf(shares, (share) => share.amount);
  const step = order.isInvoiced
    ? credit(order, { kind: 'refund', amount, lines: [], shares })
    : { state: withFees(order, new Map(shares.map(({ recipient }) => [recipient, 0]))) };
  const { state } = step;
  return { ...step, state: { ...state, refunding: state.refunding + Math.min(amount, overpaidOf(state)) } };
}

/** So that one credit note has the packs and their fee. */
function asOne(steps: Step[]): Adjustment[] {
  const all = steps.flatMap(({ adjustments = [] }) => adjustments);
  const [lines, shares] = [all.flatMap((one) => one.lines), all.flatMap((one) => one.shares ?? [])];
  return all.length > 0
    ? [{ kind: 'refund', amount: sumOf(all, ({ amount }) => amount), lines, shares }]
    : [];
}

/** Of an amount above the packs' worth, the fees that go back with them are the first part. */
export function refundRecipients(
  order: OrderState,
  units: RefundedUnits[],
  given: Paise | undefined,
): Step | Refusal {
  const above = Math.max(0, (given ?? 0) - worthOfUnits(order, units));
  const goods = refundPacks(order, units, given && given - above);
  if ('refusal' in goods) return goods;
  const shares = unusedFees(order, goods.state);
  if (shares.length === 0) return above > 0 ? refundPacks(order, units, given) : goods;

  const fees = refundFees(goods.state, shares);
  const beyond = above - sumOf(shares, ({ amount }) => amount);
  const rest = beyond > 0 ? refundPacks(fees.state, [], beyond) : { state: fees.state };
  if ('refusal' in rest) return { ...rest, most: (rest.most ?? 0) + (given ?? 0) - beyond };
  return {
    state: rest.state,
    adjustments: asOne([goods, fees, rest]),
    notifications: [{ kind: 'credited', amount: chargedOf(order) - chargedOf(rest.state) }],
  };
}

/** What was still to go to them comes off the bill and back on the shelf. What was paid for it is refunded. */
export function cancelRecipient(order: OrderState, recipient: number): Step | Refusal {
  if (!isInTheShop(order)) return { refusal: 'order.notInTheShop' };
  const part = unpackMovedBack(partOf(order, recipient));
  if (openParcels(part).some(({ status }) => status === 'packed')) return { refusal: 'parcel.undecided' };
  const units = unitsToSend(part).map((one) => ({ ...one, restock: true }));
  if (units.length === 0) return { refusal: 'recipient.nothingToSend' };

  // An earlier refund of the whole order may have given some of it back already.
  const step = refundRecipients(order, units, Math.min(worthOfUnits(part, units), chargedOf(part)));
  if ('refusal' in step) return step;
  const amount = chargedOf(order) - chargedOf(step.state);
  return { ...step, notifications: amount > 0 ? [{ kind: 'credited', amount }] : [] };
}
