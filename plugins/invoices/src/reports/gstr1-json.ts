import { gstCodeOf } from '@porunai/domain/delivery/places';
import { groupBy } from '@porunai/domain/group-by';
import { toRupees } from '@porunai/domain/money/paise';
import type { Tax } from '@porunai/domain/money/tax';
import { toIndiaClock } from '@porunai/domain/time/india-time';
import { monthOf, type Span } from '@porunai/domain/time/month';
import { addToReturn, emptyReturn, sorted, type GstReturn, type Listed } from './gst-return';
import { eachDocument, issuedIn } from './issued';

// The return as the GST portal's offline tool writes it. The names of the fields are the portal's.

const DOCUMENT_TYPES = { invoice: 1, credit_note: 5 };

function dayOf({ issued_at }: Listed): string {
  return toIndiaClock(new Date(issued_at)).slice(0, 10).split('-').reverse().join('-');
}

function amountsOf({ taxable, cgst, sgst, igst }: Tax, isInterstate?: boolean): Record<string, number> {
  return {
    txval: toRupees(taxable),
    ...(isInterstate !== false && { iamt: toRupees(igst) }),
    ...(isInterstate !== true && { camt: toRupees(cgst), samt: toRupees(sgst) }),
    csamt: 0,
  };
}

function valueOf({ total, rates, supply }: Listed): object {
  const itms = rates.map((sums) => ({
    num: sums.rate + 1,
    itm_det: { rt: sums.rate / 100, ...amountsOf(sums, supply !== 'local') },
  }));
  return { val: toRupees(total), itms };
}

const posOf = (one: { place_of_supply: string }): string => gstCodeOf(one.place_of_supply) ?? '';
const invoiceOf = (one: Listed): object => ({ inum: one.number, idt: dayOf(one), ...valueOf(one) });
const noteOf = (one: Listed): object => ({
  ntty: 'C',
  nt_num: one.number,
  nt_dt: dayOf(one),
  pos: posOf(one),
  ...valueOf(one),
});
const REGULAR = { rchrg: 'N', inv_typ: 'R' };

function* grouped(
  all: Listed[],
  keyOf: (one: Listed) => string,
  entryOf: (key: string, group: Listed[]) => object,
): Generator<object> {
  for (const [key, group] of groupBy(all, keyOf)) yield entryOf(key, group);
}

/** These can be long, so they are made an entry at a time. */
function listsOf({ listed }: GstReturn): Record<string, Iterable<object>> {
  const gstinOf = (one: Listed): string => one.buyer_gstin;
  return {
    b2b: grouped(listed.B2B, gstinOf, (ctin, group) => ({
      ctin,
      inv: group.map((one) => ({ ...invoiceOf(one), pos: posOf(one), ...REGULAR })),
    })),
    b2cl: grouped(listed.B2CL, posOf, (pos, group) => ({ pos, inv: group.map(invoiceOf) })),
    cdnr: grouped(listed.CDNR, gstinOf, (ctin, group) => ({
      ctin,
      nt: group.map((one) => ({ ...noteOf(one), ...REGULAR })),
    })),
    cdnur: listed.CDNUR.map((one) => ({ typ: 'B2CL', ...noteOf(one) })),
  };
}

/** The portal wants an empty section left out. */
function filled(sections: Record<string, unknown[]>): Record<string, unknown[]> | undefined {
  const entries = Object.entries(sections).filter(([, rows]) => rows.length > 0);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function sumsOf({ b2cs, nil, hsn, ranges }: GstReturn): object {
  const byHsn = (sums: GstReturn['hsn']['B2B']): object[] =>
    sorted(sums, (row) => `${row.hsn} ${row.rate}`).map((row, at) => ({
      ...{ num: at + 1, hsn_sc: row.hsn, uqc: 'PAC', qty: row.quantity, rt: row.rate / 100 },
      ...amountsOf(row),
    }));
  const byState = sorted(b2cs, (row) => `${posOf(row)} ${row.rate}`).map((row) => ({
    ...{ sply_ty: row.isInterstate ? 'INTER' : 'INTRA', typ: 'OE', pos: posOf(row), rt: row.rate / 100 },
    ...amountsOf(row, row.isInterstate),
  }));
  const inv = [...nil.values()].map(({ isInterstate, isBusiness, taxable }) => ({
    sply_ty: (isInterstate ? 'INTR' : 'INTRA') + (isBusiness ? 'B2B' : 'B2C'),
    ...{ nil_amt: toRupees(taxable), expt_amt: 0, ngsup_amt: 0 },
  }));
  const doc_det = [...groupBy(ranges, ({ kind }) => kind).values()].map((own) => ({
    doc_num: DOCUMENT_TYPES[own[0].kind],
    docs: own.map(({ from, to, count }, at) => ({
      num: at + 1,
      from,
      to,
      totnum: count,
      cancel: 0,
      net_issue: count,
    })),
  }));
  return {
    ...filled({ b2cs: byState }),
    nil: filled({ inv }),
    hsn: filled({ hsn_b2b: byHsn(hsn.B2B), hsn_b2c: byHsn(hsn.B2C) }),
    doc_issue: filled({ doc_det: doc_det.sort((a, b) => a.doc_num - b.doc_num) }),
  };
}

export async function* gstr1Json(span: Span, gstin: string): AsyncGenerator<string> {
  const gstReturn = emptyReturn();
  for await (const document of eachDocument(
    issuedIn(span).where({ seller_gstin: gstin, is_composition: false }),
  ))
    addToReturn(gstReturn, document);
  const fp = monthOf(new Date(Number(span.until) - 1))
    .split('-')
    .reverse()
    .join('');
  yield JSON.stringify({ gstin, fp, version: 'GST3.2.4', hash: 'hash', ...sumsOf(gstReturn) }).slice(0, -1);
  for (const [name, entries] of Object.entries(listsOf(gstReturn))) {
    let count = 0;
    for (const entry of entries) yield (count++ === 0 ? `,"${name}":[` : ',') + JSON.stringify(entry);
    if (count > 0) yield ']';
  }
  yield '}';
}
