import { FORMER_GST_RATES, isGstRate } from '@porunai/domain/money/gst-rates';
import type { Paise } from '@porunai/domain/money/paise';
import { placeOfSupply } from '@porunai/domain/money/place-of-supply';
import { sumOf, TAX_PARTS, type Tax } from '@porunai/domain/money/tax';
import type { Span } from '@porunai/domain/time/month';
import { COLLECTED } from '../formatting';
import { ByDay } from './by-day';
import type { Entry, EntryLine } from './entries';

export type Sums = Tax & { total: Paise; count: number };

/** Goods as tax invoices and bills of supply name and rate them. Only those that may need a warning are kept. */
export type Item = Pick<EntryLine, 'name' | 'hsn' | 'rate' | 'rate_from'> & {
  isComposition: boolean;
  /** The day of its latest invoice. */
  day: string;
};

export interface DayTotals extends Record<Entry['kind'], Sums> {
  day: string;
  orders: number;
  discounts: Paise;
  /** Each GSTIN that has a return to file, with the serial of its latest document. */
  gstins: Map<string, number>;

  /** The rest is what warnings.ts says of the day's invoices. */
  items: Item[];
  awayWithoutGstin: number;
  awayUnderComposition: number;
  withoutSellerDetails: number;
  misplaced: string[];
  withForeignLetters: string[];
}

const byName = new Intl.Collator('en').compare;

function blankDay(day: string): DayTotals {
  const none = (): Sums => ({ count: 0, taxable: 0, cgst: 0, sgst: 0, igst: 0, total: 0 });
  return {
    ...{ day, invoice: none(), credit_note: none(), orders: 0, discounts: 0, gstins: new Map() },
    ...{ awayWithoutGstin: 0, awayUnderComposition: 0, withoutSellerDetails: 0 },
    ...{ items: [], misplaced: [], withForeignLetters: [] },
  };
}

/** The first layout gave a business's delivery address as the place of supply. */
function misplacementOf(invoice: Entry): string | undefined {
  const { layout, number, seller_gstin, buyer_gstin: buyerGstin, place_of_supply: shown } = invoice;
  if (layout !== 1 || !seller_gstin || !buyerGstin || invoice.recipient_address === COLLECTED)
    return undefined;
  const due = placeOfSupply({ shopState: shown, deliveredTo: shown, buyerGstin });
  return due === shown ? undefined : `${number} (${shown}, not ${due})`;
}

function mayNeedWarning({ hsn, rate, rate_from }: EntryLine): boolean {
  return (
    hsn === '' || rate_from === 'default' || !isGstRate(rate / 100) || FORMER_GST_RATES.includes(rate / 100)
  );
}

function noteFaults(totals: DayTotals, invoice: Entry): void {
  if (invoice.supply !== 'local' && !invoice.seller_gstin) totals.awayWithoutGstin++;
  if (invoice.supply !== 'local' && invoice.is_composition) totals.awayUnderComposition++;
  if (!invoice.seller_address || !invoice.seller_fssai) totals.withoutSellerDetails++;
  if (invoice.has_foreign_letters) totals.withForeignLetters.push(invoice.number);
  const misplaced = misplacementOf(invoice);
  if (misplaced) totals.misplaced.push(misplaced);
}

/** Invoices and credit notes, summed by day in memory. They never change, so each is only ever added. */
export class DayBook {
  private readonly days = new ByDay(blankDay);
  private readonly itemsByKey = new Map<string, Item>();
  private readonly items: Item[] = [];
  private sortedItems = 0;

  add(entry: Entry): void {
    const totals = this.days.on(entry.day);
    const sums = totals[entry.kind];
    sums.count++;
    for (const part of [...TAX_PARTS, 'total'] as const) sums[part] += entry[part];
    if (entry.seller_gstin && !entry.is_composition) totals.gstins.set(entry.seller_gstin, entry.serial);
    if (entry.kind !== 'invoice') return;
    if (entry.isFirst) totals.orders++;
    totals.discounts += sumOf(entry.lines, (line) => line.discount);
    noteFaults(totals, entry);
    for (const line of entry.seller_gstin ? entry.lines.filter(mayNeedWarning) : []) {
      const item = this.itemOf(line, Boolean(entry.is_composition));
      if (item.day !== entry.day) totals.items.push(item);
      item.day = entry.day;
    }
  }

  daysIn(span: Span): DayTotals[] {
    return this.days.in(span);
  }

  /** By name. */
  itemsIn(span: Span): Item[] {
    if (this.sortedItems < this.items.length) this.items.sort((a, b) => byName(a.name, b.name));
    this.sortedItems = this.items.length;
    const invoiced = new Set<Item>();
    for (const { items } of this.daysIn(span)) for (const item of items) invoiced.add(item);
    return this.items.filter((item) => invoiced.has(item));
  }

  private itemOf({ name, hsn, rate, rate_from }: EntryLine, isComposition: boolean): Item {
    const key = [hsn, rate, rate_from, isComposition, name].join();
    const known = this.itemsByKey.get(key);
    if (known) return known;
    const item = { name, hsn, rate, rate_from, isComposition, day: '' };
    this.itemsByKey.set(key, item);
    this.items.push(item);
    return item;
  }
}
