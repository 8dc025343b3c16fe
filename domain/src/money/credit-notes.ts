import type { Paise } from './paise';
import { addUp, shareOut, sumOf, taxIn, type Tax, type TaxedLine } from './tax';

/** The part of a refund that was for one line's goods, and how many whole packs that pays for. */
export interface NamedGoods {
  lineId: string;
  quantity: number;
  amount: Paise;
}

/**
 * The tax of all credits to a line so far is that of their sum, so rounding never piles up and the last credit
 * ends exactly on the invoice. No part goes below nothing, or beyond what is left of it.
 */
function taxCredited(amount: Paise, line: TaxedLine, earlier: TaxedLine[], isInterstate: boolean): Tax {
  const done = addUp(earlier);
  const due = taxIn(done.total + amount, line.rate, isInterstate);
  const tax = { taxable: 0, cgst: 0, sgst: 0, igst: 0 };
  let rest = amount;
  const take = (part: keyof Tax, wanted: Paise): void => {
    const taken = Math.max(0, Math.min(wanted, rest, line[part] - done[part] - tax[part]));
    tax[part] += taken;
    rest -= taken;
  };
  const leastHalf = Math.ceil((amount - (line.taxable - done.taxable)) / 2);
  const half = Math.min(Math.max(due.cgst - done.cgst, leastHalf), Math.floor(amount / 2));
  take('cgst', half);
  take('sgst', half);
  take('igst', due.igst - done.igst);
  // Only when nothing but tax is left of a line can an odd paisa make the halves differ.
  for (const part of ['taxable', 'sgst', 'cgst', 'igst'] as const) take(part, rest);
  return tax;
}

/** A line of one of an order's invoices, with what has been credited on it. */
export interface InvoicedLine<Line extends TaxedLine> {
  line: Line;
  isInterstate: boolean;
  earlier: TaxedLine[];
}

interface OpenLine<Line extends TaxedLine> extends InvoicedLine<Line> {
  left: Paise;
  packsLeft: number;
  /** What this credit names of it. */
  own: Paise;
  packs: number;
}

/** Packs that a change added are on a further invoice, and are credited first. */
function name(all: OpenLine<TaxedLine>[], { lineId, quantity, amount }: NamedGoods): void {
  const lines = all.filter(({ line }) => line.line_id === lineId).toReversed();
  let packsToPlace = quantity;
  const packs = lines.map((open) => {
    const count = Math.min(packsToPlace, open.packsLeft - open.packs);
    packsToPlace -= count;
    return count;
  });
  const shares = shareOut(amount, packs.some(Boolean) ? packs : lines.map(({ left }) => left));
  lines.forEach((open, at) => {
    open.packs += packs[at] ?? 0;
    open.own = Math.min(open.own + (shares[at] ?? 0), open.left);
  });
}

/** The lines of a credit. Named goods come first, and the rest of the amount is shared over what is left of every line. */
export function creditLines<Line extends TaxedLine>(
  invoiced: InvoicedLine<Line>[],
  { amount, goods }: { amount: Paise; goods: NamedGoods[] },
): Line[] {
  const open = invoiced.map((one) => ({
    ...one,
    left: one.line.total - addUp(one.earlier).total,
    packsLeft: one.line.quantity - sumOf(one.earlier, ({ quantity }) => quantity),
    own: 0,
    packs: 0,
  }));
  if (amount > sumOf(open, ({ left }) => left)) throw new Error('A credit cannot exceed its invoice');
  for (const named of goods) name(open, named);
  const shares = shareOut(
    amount - sumOf(open, ({ own }) => own),
    open.map(({ left, own }) => left - own),
  );
  return open.flatMap(({ line, earlier, isInterstate, left, packsLeft, packs, own }, index) => {
    const total = own + (shares[index] ?? 0);
    if (total === 0) return [];
    const quantity = total === left ? packsLeft : packs;
    return { ...line, quantity, total, ...taxCredited(total, line, earlier, isInterstate) };
  });
}
