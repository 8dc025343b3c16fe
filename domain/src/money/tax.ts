import type { Paise } from './paise';

export interface Tax {
  taxable: Paise;
  cgst: Paise;
  sgst: Paise;
  igst: Paise;
}

/** One line of an invoice or a credit note. Its total is its four parts of tax together. */
export interface TaxedLine extends Tax {
  /** The order's line. */
  line_id: string;
  quantity: number;
  /** Hundredths of a per cent. */
  rate: number;
  total: Paise;
}

export const TAX_PARTS = ['taxable', 'cgst', 'sgst', 'igst'] as const;

export function sumOf<Item>(items: Item[], amountOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

export function addUp(items: Tax[]): Tax & { total: Paise } {
  const of = (part: keyof Tax): Paise => sumOf(items, (item) => item[part]);
  const tax = { taxable: of('taxable'), cgst: of('cgst'), sgst: of('sgst'), igst: of('igst') };
  return { ...tax, total: tax.taxable + tax.cgst + tax.sgst + tax.igst };
}

/** So many parts of an amount, to the nearest paisa. */
export function proportionOf(amount: Paise, parts: number, whole: number): Paise {
  if (parts === 0) return 0;
  return Number((BigInt(2 * amount) * BigInt(parts) + BigInt(whole)) / BigInt(2 * whole));
}

/** Shares an amount by weights, exactly: the odd paise go to the largest remainders. With no weight at all, equally. */
export function shareOut(amount: Paise, weights: number[]): Paise[] {
  // Two large amounts multiplied are beyond a float.
  const parts = weights.some(Boolean) ? weights.map(BigInt) : weights.map(() => BigInt(1));
  const whole = parts.reduce((sum, part) => sum + part, BigInt(0));
  const shares = parts.map((part) => ({
    paise: Number((BigInt(amount) * part) / whole),
    remainder: Number((BigInt(amount) * part) % whole),
  }));
  const odd = amount - sumOf(shares, ({ paise }) => paise);
  for (const share of [...shares].sort((a, b) => b.remainder - a.remainder).slice(0, odd)) share.paise += 1;
  return shares.map(({ paise }) => paise);
}

/** The tax inside a price. Each half is rounded, not their sum, so that the two are equal. */
export function taxIn(total: Paise, rate: number, isInterstate: boolean): Tax {
  const exact = (total * rate) / (10_000 + rate);
  const [half, igst] = isInterstate ? [0, Math.round(exact)] : [Math.round(exact / 2), 0];
  return { taxable: total - 2 * half - igst, cgst: half, sgst: half, igst };
}

/**
 * Delivery is taxed with the goods it carries: each line takes its share by value, and is then split once.
 * `carried` is that value, on an invoice that charges only for more delivery.
 */
export function taxLines<Line extends { netTotal: Paise; carried?: Paise; rate: number }>(
  lines: Line[],
  deliveryFee: Paise,
  isInterstate: boolean,
): (Omit<Line, 'netTotal' | 'carried'> & Tax & { delivery: Paise; total: Paise })[] {
  const shares = shareOut(
    deliveryFee,
    lines.map(({ netTotal, carried }) => carried ?? netTotal),
  );
  return lines.map(({ netTotal, carried: _, ...line }, index) => {
    const delivery = shares[index] ?? 0;
    const total = netTotal + delivery;
    return { ...line, delivery, total, ...taxIn(total, lines[index]?.rate ?? 0, isInterstate) };
  });
}

/**
 * For an invoice to many recipients, whose lines have their own delivery. Hundreds of equal lines would all round the
 * same way, so each takes what brings the tax so far, at its rate, to that of their sum.
 */
export function taxDeliveredLines<
  Line extends { netTotal: Paise; carried?: Paise; delivery?: Paise; rate: number },
>(
  lines: Line[],
  isInterstate: boolean,
): (Omit<Line, 'netTotal' | 'carried' | 'delivery'> & Tax & { delivery: Paise; total: Paise })[] {
  const soFar = new Map<number, { total: Paise; half: Paise; igst: Paise }>();
  return lines.map(({ netTotal, carried: _, delivery = 0, ...line }, index) => {
    const [rate, total] = [lines[index]?.rate ?? 0, netTotal + delivery];
    const done = soFar.get(rate) ?? { total: 0, half: 0, igst: 0 };
    const due = taxIn(done.total + total, rate, isInterstate);
    const [half, igst] = [Math.min(due.cgst - done.half, Math.floor(total / 2)), due.igst - done.igst];
    soFar.set(rate, { total: done.total + total, half: done.half + half, igst: done.igst + igst });
    return { delivery, total, ...line, taxable: total - 2 * half - igst, cgst: half, sgst: half, igst };
  });
}
