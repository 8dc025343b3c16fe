import type { Paise } from '@porunai/domain/money/paise';
import type { Span } from '@porunai/domain/time/month';
import { inBatches } from '@porunai/kit/db/batches';
import type { Sheet, SheetValue } from '@porunai/kit/documents/worksheet';
import { settlementLines, type SettlementLineRow } from './tables';

/** What a line brings or takes before the fee. */
function grossOf({ amount, debit }: SettlementLineRow): Paise {
  return debit > 0 ? -amount : amount;
}

const AMOUNTS: Record<string, (line: SettlementLineRow) => Paise> = {
  Payments: (line) => (line.type === 'payment' ? grossOf(line) : 0),
  Refunds: (line) => (line.type === 'refund' ? grossOf(line) : 0),
  Other: (line) => (line.type === 'payment' || line.type === 'refund' ? 0 : grossOf(line)),
  Fee: (line) => line.fee,
  Tax: (line) => line.tax,
  'To the bank': (line) => line.credit - line.debit,
};

function settledIn({ from, until }: Span): ReturnType<typeof settlementLines> {
  return settlementLines().where('settled_at', '>=', from).where('settled_at', '<', until);
}

function linesIn(span: Span): AsyncGenerator<SettlementLineRow[]> {
  return inBatches(settledIn(span).orderBy(['settled_at', 'settlement_id', 'serial']), settlementLines);
}

function amountsOf(line: SettlementLineRow): { paise: Paise }[] {
  return Object.values(AMOUNTS).map((of) => ({ paise: of(line) }));
}

async function* settlementRows(span: Span): AsyncGenerator<SheetValue[]> {
  const all = new Map<string, { cells: SheetValue[]; sums: { paise: Paise }[] }>();
  for await (const lines of linesIn(span)) {
    for (const line of lines) {
      const before = all.get(line.settlement_id)?.sums;
      const sums = amountsOf(line).map(({ paise }, at) => ({ paise: paise + (before?.[at]?.paise ?? 0) }));
      all.set(line.settlement_id, {
        cells: [{ day: new Date(line.settled_at) }, line.settlement_id, line.bank_reference],
        sums,
      });
    }
  }
  for (const { cells, sums } of all.values()) yield [...cells, ...sums];
}

async function* lineRows(span: Span): AsyncGenerator<SheetValue[]> {
  for await (const lines of linesIn(span))
    yield* lines.map((line) => [line.settlement_id, line.type, line.entity_id, ...amountsOf(line)]);
}

/** Each sum that the gateway paid into the bank, and what it was made of. None if there was none. */
export async function settlementSheets(span: Span): Promise<Sheet[]> {
  if (!(await settledIn(span).first('serial'))) return [];
  const sheet = (name: string, heads: string[], rows: Sheet['rows']): Sheet => ({
    name,
    columns: [...heads, ...Object.keys(AMOUNTS)].map((head) => ({ head })),
    rows,
    totals: Object.keys(AMOUNTS).length,
  });
  return [
    sheet('Settlements', ['Date', 'Settlement', 'Bank reference'], settlementRows(span)),
    sheet('Settlement lines', ['Settlement', 'Kind', 'Reference'], lineRows(span)),
  ];
}
