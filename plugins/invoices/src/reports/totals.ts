import type { MonthSummary } from '@porunai/domain/api/money/invoices';
import { toRupees } from '@porunai/domain/money/paise';
import { addUp, sumOf, type Tax } from '@porunai/domain/money/tax';
import { serveTax } from '../queries';
import type { DayTotals, Sums } from './day-book';

function added(all: Sums[]): Sums {
  return { ...addUp(all), count: sumOf(all, ({ count }) => count) };
}

export function totalsOf(days: DayTotals[]): Pick<MonthSummary, 'invoices' | 'creditNotes' | 'net'> {
  const [sold, credited] = [added(days.map((day) => day.invoice)), added(days.map((day) => day.credit_note))];
  const serve = (tax: Tax): MonthSummary['net'] => ({
    ...serveTax(tax),
    total: toRupees(addUp([tax]).total),
  });
  const net = (part: keyof Tax): number => sold[part] - credited[part];
  return {
    invoices: { count: sold.count, ...serve(sold) },
    creditNotes: { count: credited.count, ...serve(credited) },
    net: serve({ taxable: net('taxable'), cgst: net('cgst'), sgst: net('sgst'), igst: net('igst') }),
  };
}

/** The GSTINs that have a return to file for these days, the latest first. */
export function gstinsOf(days: DayTotals[]): string[] {
  const used = days.flatMap(({ gstins }) => [...gstins]).sort(([, a], [, b]) => b - a);
  return [...new Set(used.map(([gstin]) => gstin))];
}
