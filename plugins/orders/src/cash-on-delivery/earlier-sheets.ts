import { createHash } from 'node:crypto';
import { codeKeyOf, isSameSheet } from '@porunai/domain/money/remittances';
import type { RemittanceFile, RemittanceLayout } from '@porunai/import-export/service';
import { now } from '@porunai/kit/clock';
import { remittanceLayouts, remittanceSheets, type RemittanceRow } from './tables';

// What is remembered of the sheets that were imported: their rows, and how their columns were mapped.

const MOST_LAYOUTS = 50;

export interface KnownSheet {
  id: string;
  save(): Promise<void>;
  /** Whether a stored row came from an earlier copy of this sheet. */
  isSourceOf(row: RemittanceRow): Promise<boolean>;
}

function digestOf(texts: string[]): string {
  return createHash('sha256').update(JSON.stringify(texts)).digest('hex');
}

export function knownSheet({ lines, problems, sheet }: RemittanceFile): KnownSheet {
  const rows = new Set(lines.map(({ trackingNumber, amount }) => `${codeKeyOf(trackingNumber)} ${amount}`));
  const unread = problems.filter(({ column }) => column === sheet.mapping.trackingNumber).length;
  const id = digestOf([...rows].sort());
  const earlier = new Map<string, boolean>();
  return {
    id,
    async save() {
      await remittanceSheets()
        .insert({ id, lines: JSON.stringify([...rows]) })
        .onConflict('id')
        .ignore();
    },
    async isSourceOf({ sheet_id, result }) {
      // A row that found no parcel may come again alone, once its order is corrected.
      if (!sheet_id || (rows.size === 1 && (result === 'unknown' || result === 'unexpected'))) return true;
      if (!earlier.has(sheet_id)) {
        const stored = await remittanceSheets().where({ id: sheet_id }).first();
        earlier.set(sheet_id, isSameSheet(rows, JSON.parse(stored?.lines ?? '[]'), unread));
      }
      return Boolean(earlier.get(sheet_id));
    },
  };
}

export async function rememberedLayouts(): Promise<RemittanceLayout[]> {
  const rows = await remittanceLayouts().orderBy('used_at', 'desc').limit(MOST_LAYOUTS);
  return rows.map(({ layout }) => JSON.parse(layout));
}

export async function rememberLayout({ columns, mapping }: RemittanceFile['sheet']): Promise<void> {
  const layout: RemittanceLayout = { headings: columns.map(({ heading }) => heading), mapping };
  await remittanceLayouts()
    .insert({ id: digestOf(layout.headings), layout: JSON.stringify(layout), used_at: now() })
    .onConflict('id')
    .merge();
}
