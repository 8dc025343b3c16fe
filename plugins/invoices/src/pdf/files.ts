import { setImmediate } from 'node:timers/promises';
import type { FileAnswer } from '@porunai/domain/api/file';
import { toIndiaClock } from '@porunai/domain/time/india-time';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { makePdf } from '@porunai/kit/documents/pdf';
import { ApiError } from '@porunai/kit/http/errors';
import { drawDocument } from './document';
import { withLines, type Document } from '../queries';
import { documents } from '../tables';
import { titleOf } from '../formatting';

async function fileOf(name: string, title: string, all: Document[]): Promise<FileAnswer> {
  const bytes = await makePdf(title, async (pdf) => {
    for (const document of all) {
      drawDocument(pdf, document);
      // Shoppers are answered between one invoice and the next.
      await setImmediate();
    }
  });
  return { name, type: 'pdf', bytes };
}

/** One PDF, in the order asked for. An order that has no invoice is left out. */
export async function invoicesFile(references: string[]): Promise<FileAnswer> {
  const found = await withLines(documents().where({ kind: 'invoice' }).whereIn('reference', references));
  const [first] = found.sort((a, b) => references.indexOf(a.reference) - references.indexOf(b.reference));
  const isOne = references.length === 1;
  if (!first)
    throw new ApiError(404, 'NO_INVOICE', formatMessage(isOne ? 'order.noInvoice' : 'invoice.noneAmong'));
  return isOne
    ? fileOf(`invoice-${first.order_number}`, `${titleOf(first)} ${first.number}`, found)
    : fileOf(`invoices-${toIndiaClock(now())}`, 'Invoices', found);
}

export async function creditNoteFile(reference: string, id: string): Promise<FileAnswer> {
  const [note] = await withLines(documents().where({ kind: 'credit_note', reference, id }));
  if (!note) throw new ApiError(404, 'NO_CREDIT_NOTE', formatMessage('invoice.noCreditNote'));
  return fileOf(`credit-note-${note.number}`, `${titleOf(note)} ${note.number}`, [note]);
}
