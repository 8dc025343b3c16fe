import { FORMER_GST_RATES, isGstRate } from '@porunai/domain/money/gst-rates';
import { financialYearOf } from '@porunai/domain/money/invoicing';
import { sumOf } from '@porunai/domain/money/tax';
import { spanOfMonth, type Span } from '@porunai/domain/time/month';
import type { DayBook, DayTotals, Item } from './day-book';

const MOST_NAMED = 20;

/** A warning about some things, by name, or none if there are none. */
export function warningAbout(names: string[], what: string, most = MOST_NAMED): string[] {
  const distinct = [...new Set(names)];
  const more = distinct.length > most ? `, and ${distinct.length - most} more` : '';
  return distinct.length > 0 ? [`${what}: ${distinct.slice(0, most).join(', ')}${more}.`] : [];
}

/** `what` says which goods these are, such as "Invoiced". */
export function rateWarnings(goods: { name: string; percent: number }[], what: string): string[] {
  const at = (isChosen: (percent: number) => boolean): string[] =>
    goods.filter(({ percent }) => isChosen(percent)).map(({ name, percent }) => `${name} at ${percent}%`);
  return [
    ...warningAbout(
      at((percent) => !isGstRate(percent)),
      `${what} at a rate that the GST portal does not take`,
    ),
    ...warningAbout(
      at((percent) => FORMER_GST_RATES.includes(percent)),
      `${what} at 12% or 28%, which most goods left in September 2025`,
    ),
  ];
}

/** A return can be amended well into the next financial year, so this looks back to the start of the one before. */
function misplacedInvoices(book: DayBook, { from, until }: Span): string[] {
  const since = spanOfMonth(`${financialYearOf(from) - 1}-04`).from;
  return book.daysIn({ from: since, until }).flatMap((day) => day.misplaced);
}

export function invoiceWarnings(book: DayBook, span: Span): string[] {
  const [days, items] = [book.daysIn(span), book.itemsIn(span)];
  const taxed = items.filter((item) => !item.isComposition);
  const namesOf = (some: Item[]): string[] => some.map(({ name }) => name);
  const counted = (countOn: (day: DayTotals) => number, what: string, advice: string): string[] => {
    const count = sumOf(days, countOn);
    return count > 0 ? [`${what}: ${count}. ${advice}`] : [];
  };
  const advice = 'generally may not make them.';
  return [
    ...counted(
      (day) => day.awayWithoutGstin,
      'Sales to other states without a GSTIN',
      `A seller without one ${advice}`,
    ),
    ...counted(
      (day) => day.awayUnderComposition,
      'Sales to other states under the composition scheme',
      `Such a seller ${advice}`,
    ),
    ...counted(
      (day) => day.withoutSellerDetails,
      'Invoices without your address or FSSAI number',
      'Later ones have what is in Settings.',
    ),
    ...warningAbout(namesOf(items.filter(({ hsn }) => hsn === '')), 'Invoiced without an HSN code'),
    ...warningAbout(
      namesOf(taxed.filter((item) => item.rate_from === 'default')),
      'Taxed at the default rate, having none of their own',
    ),
    ...rateWarnings(
      taxed.map(({ name, rate }) => ({ name, percent: rate / 100 })),
      'Invoiced',
    ),
    ...warningAbout(
      misplacedInvoices(book, span),
      'The place of supply is the delivery address, and should be the state of the buyer’s GSTIN. Ask your accountant whether to amend these',
      500,
    ),
    ...warningAbout(
      days.flatMap((day) => day.withForeignLetters),
      'A name or an address has letters that the PDF cannot print. The workbook has the name as it was typed',
    ),
  ];
}
