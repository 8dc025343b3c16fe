import type { Paise } from './paise';
import { addUp, shareOut, sumOf, taxIn, type Tax, type TaxedLine } from './tax';

/** The part of a refund that was for one line's goods, and how many whole packs that pays for. */
export interface NamedGoods {
  sku: string;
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

/** The lines of a credit note. Named goods come first, and the rest of the amount is shared over what is left of every line. */
export function creditLines<Line extends TaxedLine>(
  invoice: { lines: Line[]; isInterstate: boolean },
  credited: TaxedLine[],
  { amount, goods }: { amount: Paise; goods: NamedGoods[] },
): Line[] {
  const open = invoice.lines.map((line) => {
    const earlier = credited.filter(({ sku }) => sku === line.sku);
    const named = goods.find(({ sku }) => sku === line.sku);
    const left = line.total - addUp(earlier).total;
    return { line, earlier, left, packs: named?.quantity ?? 0, own: Math.min(named?.amount ?? 0, left) };
  });
  if (amount > sumOf(open, ({ left }) => left)) throw new Error('A credit cannot exceed its invoice');
  const shares = shareOut(
    amount - sumOf(open, ({ own }) => own),
    open.map(({ left, own }) => left - own),
  );
  return open.flatMap(({ line, earlier, left, packs, own }, index) => {
    const total = own + (shares[index] ?? 0);
    if (total === 0) return [];
    const packsLeft = line.quantity - sumOf(earlier, ({ quantity }) => quantity);
    const quantity = total === left ? packsLeft : Math.min(packs, packsLeft);
    return { ...line, quantity, total, ...taxCredited(total, line, earlier, invoice.isInterstate) };
  });
}
