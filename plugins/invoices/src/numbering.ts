import {
  CREDIT_NOTE_PREFIX,
  documentNumber,
  financialYearOf,
  restoredSeries,
} from '@porunai/domain/money/invoicing';
import { now } from '@porunai/kit/clock';
import { advisoryLock, runSql, together } from '@porunai/kit/db/database';
import { settings } from '@porunai/kit/config/settings';
import { latestRestore } from '@porunai/kit/restores';
import { documents, type DocumentRow } from './tables';

// There is no counter. A number follows the last one stored, so a transaction that rolls back leaves no gap.

type Numbered = Pick<DocumentRow, 'number' | 'prefix' | 'year' | 'position' | 'issued_at'>;

/** The series of a restore lasts for its financial year. Later years had no numbers when the backup was made. */
function seriesOf(kind: DocumentRow['kind'], year: number): [prefix: string, first: number] {
  const { invoicePrefix, firstInvoiceNumber } = settings();
  const [prefix, first] = kind === 'invoice' ? [invoicePrefix, firstInvoiceNumber] : [CREDIT_NOTE_PREFIX, 1];
  const restoredAt = latestRestore()?.restoredAt;
  return restoredAt && year === financialYearOf(restoredAt)
    ? [restoredSeries(prefix, restoredAt), 1]
    : [prefix, first];
}

/** The owner's first number starts a prefix that was never used. Each later year starts at 1. */
async function nextOf(kind: DocumentRow['kind']): Promise<{ numbered: Numbered; isPrefixInUse: boolean }> {
  const year = financialYearOf(now());
  const [prefix, first] = seriesOf(kind, year);
  const [last] = await runSql<Pick<DocumentRow, 'position'>>(
    'select position from invoice_documents where prefix = ? and year = ? order by position desc limit 1',
    [prefix, year],
  );
  // Read only now, when the turn has come. The year may have ended during the wait.
  const time = now();
  if (financialYearOf(time) !== year) return nextOf(kind);
  const isPrefixInUse = Boolean(last ?? (await documents().where({ prefix }).first('prefix')));
  const position = isPrefixInUse ? (last?.position ?? 0) + 1 : first;
  const number = documentNumber(prefix, year, position);
  return { numbered: { number, prefix, year, position, issued_at: time }, isPrefixInUse };
}

/** Every other document waits until the caller's transaction ends, so take this last. Dates then follow numbers too. */
export async function allocateNumber(kind: DocumentRow['kind']): Promise<Numbered> {
  const [, { numbered }] = await together(
    () => advisoryLock('document numbers'),
    () => nextOf(kind),
  );
  return numbered;
}

export async function nextInvoiceNumber(): Promise<{ number: string; isPrefixInUse: boolean }> {
  const { numbered, isPrefixInUse } = await nextOf('invoice');
  return { number: numbered.number, isPrefixInUse };
}
