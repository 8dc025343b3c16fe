import { groupBy } from '../../group-by';
import type { Paise } from '../../money/paise';
import { shareOut, sumOf } from '../../money/tax';
import { chargedOf } from '../balance';
import type { OrderState, Recipient } from '../state';
import { partsOf } from './parts';

/** One recipient's part of an adjustment. Recipients may be on different invoices, so this says which it alters. */
export interface Share {
  recipient: number;
  amount: Paise;
}

/** A credit for named packs is their recipient's. The rest is shared by what each recipient's part still comes to. */
export function sharesOfCredit(
  order: OrderState,
  credit: { amount: Paise; lines: { lineId: string; amount: Paise }[] },
): Share[] {
  const named = groupBy(credit.lines, ({ lineId }) => lineId);
  const parts = partsOf(order).map((part) => {
    const own = sumOf(
      part.lines.flatMap(({ id }) => named.get(id) ?? []),
      ({ amount }) => amount,
    );
    return { left: chargedOf(part), own: Math.min(own, chargedOf(part)) };
  });
  const rest = shareOut(
    credit.amount - sumOf(parts, ({ own }) => own),
    parts.map(({ left, own }) => left - own),
  );
  return parts
    .map(({ own }, at) => ({ recipient: at + 1, amount: own + (rest[at] ?? 0) }))
    .filter(({ amount }) => amount > 0);
}

export function withSharesCredited({ recipients }: OrderState, shares: Share[]): Recipient[] {
  const byRecipient = groupBy(shares, ({ recipient }) => String(recipient));
  return recipients.map((one, at) => ({
    ...one,
    credited: one.credited + sumOf(byRecipient.get(String(at + 1)) ?? [], ({ amount }) => amount),
  }));
}
