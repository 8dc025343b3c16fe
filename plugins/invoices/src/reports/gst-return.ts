import { groupBy } from '@porunai/domain/group-by';
import { addUp, TAX_PARTS, type Tax } from '@porunai/domain/money/tax';
import type { Document } from '../queries';
import type { DocumentRow } from '../tables';

// The tables of GSTR-1. Each figure is a sum of stored lines, and nothing is worked out again.

type List = 'B2B' | 'CDNR' | 'B2CL' | 'CDNUR';

/** A document that the return lists by itself, with the sums of its taxed lines. */
export type Listed = Pick<
  DocumentRow,
  | 'number'
  | 'issued_at'
  | 'invoice_number'
  | 'invoice_issued_at'
  | 'buyer_gstin'
  | 'buyer_name'
  | 'place_of_supply'
  | 'supply'
  | 'total'
> & { rates: (Tax & { rate: number })[] };

/** Sums by a key, net of credit notes. */
type Sums<Facts> = Map<string, Facts & Tax & { quantity: number }>;

export interface NumberRange {
  kind: DocumentRow['kind'];
  from: string;
  to: string;
  count: number;
  /** The series and position of the document that would continue it. */
  next: string;
}

export interface GstReturn {
  listed: Record<List, Listed[]>;
  b2cs: Sums<{ place_of_supply: string; isInterstate: boolean; rate: number }>;
  /** Table 8: goods at 0%, which are in none of the tables above. */
  nil: Sums<{ isInterstate: boolean; isBusiness: boolean }>;
  hsn: Record<'B2B' | 'B2C', Sums<{ hsn: string; rate: number }>>;
  ranges: NumberRange[];
}

export function emptyReturn(): GstReturn {
  return {
    listed: { B2B: [], CDNR: [], B2CL: [], CDNUR: [] },
    ...{ b2cs: new Map(), nil: new Map(), hsn: { B2B: new Map(), B2C: new Map() }, ranges: [] },
  };
}

export function isInReturn({ seller_gstin, is_composition }: DocumentRow): boolean {
  return seller_gstin !== '' && !is_composition;
}

/** Where a document's taxed lines go. A credit note goes where its invoice went: into the sums by state, or into a list beside it. */
export function tableOf({ kind, buyer_gstin, supply }: DocumentRow): List | 'B2CS' {
  if (buyer_gstin) return kind === 'invoice' ? 'B2B' : 'CDNR';
  if (supply !== 'large') return 'B2CS';
  return kind === 'invoice' ? 'B2CL' : 'CDNUR';
}

export function signOf({ kind }: DocumentRow): 1 | -1 {
  return kind === 'invoice' ? 1 : -1;
}

function add<Facts extends object>(
  sums: Sums<Facts>,
  facts: Facts,
  line: Document['lines'][number],
  sign: number,
): void {
  const key = Object.values(facts).join(' ');
  const sum = sums.get(key) ?? { ...facts, taxable: 0, cgst: 0, sgst: 0, igst: 0, quantity: 0 };
  for (const part of [...TAX_PARTS, 'quantity'] as const)
    (sum as Record<typeof part, number>)[part] += sign * line[part];
  sums.set(key, sum);
}

function addToRanges(ranges: NumberRange[], { kind, number, prefix, year, position }: DocumentRow): void {
  const at = (place: number): string => `${prefix} ${year} ${place}`;
  const range = ranges.findLast(({ next }) => next === at(position));
  if (range) Object.assign(range, { to: number, count: range.count + 1, next: at(position + 1) });
  else ranges.push({ kind, from: number, to: number, count: 1, next: at(position + 1) });
}

export function byRate(lines: Document['lines']): (Tax & { rate: number })[] {
  return [...groupBy(lines, ({ rate }) => String(rate)).values()].map((group) => ({
    ...addUp(group),
    rate: group[0].rate,
  }));
}

/** Call in the order of issue. */
export function addToReturn(gstReturn: GstReturn, document: Document): void {
  const {
    number,
    issued_at,
    invoice_number,
    invoice_issued_at,
    buyer_gstin,
    buyer_name,
    place_of_supply,
    supply,
    total,
  } = document;
  const [table, sign] = [tableOf(document), signOf(document)];
  const [isInterstate, isBusiness] = [supply !== 'local', buyer_gstin !== ''];
  for (const line of document.lines) {
    const { hsn, rate } = line;
    add(gstReturn.hsn[isBusiness ? 'B2B' : 'B2C'], { hsn, rate }, line, sign);
    if (rate === 0) add(gstReturn.nil, { isInterstate, isBusiness }, line, sign);
    else if (table === 'B2CS') add(gstReturn.b2cs, { place_of_supply, isInterstate, rate }, line, sign);
  }
  const taxed = document.lines.filter(({ rate }) => rate > 0);
  if (table !== 'B2CS' && taxed.length > 0) {
    const facts = {
      number,
      issued_at,
      invoice_number,
      invoice_issued_at,
      buyer_gstin,
      buyer_name,
      place_of_supply,
      supply,
      total,
    };
    gstReturn.listed[table].push({ ...facts, rates: byRate(taxed) });
  }
  addToRanges(gstReturn.ranges, document);
}

export function sorted<Row>(sums: Map<string, Row>, keyOf: (row: Row) => string): Row[] {
  return [...sums.values()].sort((a, b) => keyOf(a).localeCompare(keyOf(b), 'en', { numeric: true }));
}
