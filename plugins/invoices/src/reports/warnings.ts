import { setImmediate } from 'node:timers/promises';
import { FORMER_GST_RATES, isGstRate } from '@porunai/domain/money/gst-rates';
import { financialYearOf } from '@porunai/domain/money/invoicing';
import { placeOfSupply } from '@porunai/domain/money/place-of-supply';
import { DAY_MS } from '@porunai/domain/time/durations';
import { spanOfMonth, type Span } from '@porunai/domain/time/month';
import { countOf } from '@porunai/kit/db/database';
import { COLLECTED } from '../formatting';
import type { LineRow } from '../tables';
import { issuedIn, type DocumentQuery } from './issued';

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
async function misplacedInvoices({ from, until }: Span): Promise<string[]> {
  const rows = await issuedIn({ from: spanOfMonth(`${financialYearOf(from) - 1}-04`).from, until })
    .where({ kind: 'invoice', layout: 1 })
    .whereNot({ seller_gstin: '' })
    .whereNot({ buyer_gstin: '' })
    .whereNot({ recipient_address: COLLECTED })
    .orderBy('serial')
    .select('number', 'buyer_gstin', 'place_of_supply');
  return rows.flatMap(({ number, buyer_gstin: buyerGstin, place_of_supply: shown }) => {
    const due = placeOfSupply({ shopState: shown, deliveredTo: shown, buyerGstin });
    return due === shown ? [] : `${number} (${shown}, not ${due})`;
  });
}

async function counted(query: DocumentQuery, what: string, advice: string): Promise<string[]> {
  const count = await countOf(query);
  return count > 0 ? [`${what}: ${count}. ${advice}`] : [];
}

type Item = Pick<LineRow, 'name' | 'hsn' | 'rate' | 'rate_from'> & { is_composition: boolean | number };

/** A day at a time, so that no query holds the shop up for long. */
async function itemsIn({ from, until }: Span): Promise<Item[]> {
  const items = new Map<string, Item>();
  for (let day = Number(from); day < Number(until); day += DAY_MS) {
    const found: Item[] = await issuedIn({ from: new Date(day), until: new Date(day + DAY_MS) })
      .where({ kind: 'invoice' })
      .whereNot({ seller_gstin: '' })
      .join('invoice_lines', 'document_id', 'invoice_documents.id')
      .distinct('name', 'hsn', 'rate', 'rate_from', 'is_composition');
    for (const item of found) items.set(JSON.stringify(item), item);
    await setImmediate();
  }
  return [...items.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

export async function invoiceWarnings(span: Span): Promise<string[]> {
  const invoices = (): DocumentQuery => issuedIn(span).where({ kind: 'invoice' });
  const away = (): DocumentQuery => invoices().whereNot({ supply: 'local' });
  const items = await itemsIn(span);
  const taxed = items.filter((item) => !item.is_composition);
  const namesOf = (some: Item[]): string[] => some.map(({ name }) => name);
  const advice = 'generally may not make them.';
  return [
    ...(await counted(
      away().where({ seller_gstin: '' }),
      'Sales to other states without a GSTIN',
      `A seller without one ${advice}`,
    )),
    ...(await counted(
      away().where({ is_composition: true }),
      'Sales to other states under the composition scheme',
      `Such a seller ${advice}`,
    )),
    ...(await counted(
      invoices().where((lacks) => lacks.where({ seller_address: '' }).orWhere({ seller_fssai: '' })),
      'Invoices without your address or FSSAI number',
      'Later ones have what is in Settings.',
    )),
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
      await misplacedInvoices(span),
      'The place of supply is the delivery address, and should be the state of the buyer’s GSTIN. Ask your accountant whether to amend these',
      500,
    ),
    ...warningAbout(
      await invoices().where({ has_foreign_letters: true }).orderBy('serial').pluck('number'),
      'A name or an address has letters that the PDF cannot print. The workbook has the name as it was typed',
    ),
  ];
}
