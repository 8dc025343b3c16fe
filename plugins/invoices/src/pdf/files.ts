import { setImmediate } from 'node:timers/promises';
import type { FileAnswer } from '@porunai/domain/api/file';
import { toIndiaClock } from '@porunai/domain/time/india-time';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { findLetterheads } from '@porunai/kit/documents/letterhead';
import { makePdf, MANY_PAGES } from '@porunai/kit/documents/pdf';
import { ApiError } from '@porunai/kit/http/errors';
import { inOwnProcess } from '@porunai/kit/jobs/own-process';
import { drawDocument } from './document';
import { withLines, type Document } from '../queries';
import { documents } from '../tables';
import { titleOf } from '../formatting';

export async function drawDocuments(title: string, all: Document[]): Promise<Buffer> {
  const letterheads = await findLetterheads(all.flatMap(({ letterhead_id: id }) => id ?? []));
  return makePdf(title, async (pdf) => {
    for (const document of all) {
      drawDocument(
        pdf,
        document,
        letterheads.find(({ id }) => id === document.letterhead_id),
      );
      // Shoppers are answered between one invoice and the next.
      await setImmediate();
    }
  });
}

async function fileOf(name: string, title: string, all: Document[]): Promise<FileAnswer> {
  const place = { module: __filename, isLong: all.length > MANY_PAGES };
  return { name, type: 'pdf', bytes: await inOwnProcess(place, drawDocuments, title, all) };
}

/** One PDF, in the order asked for, with any further invoices. An order that has no invoice is left out. */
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

export async function documentFile(
  reference: string,
  kind: Document['kind'],
  id: string,
): Promise<FileAnswer> {
  const [found] = await withLines(documents().where({ kind, reference, id }));
  if (found)
    return fileOf(`${kind.replace('_', '-')}-${found.number}`, `${titleOf(found)} ${found.number}`, [found]);
  throw kind === 'invoice'
    ? new ApiError(404, 'NO_INVOICE', formatMessage('order.noInvoice'))
    : new ApiError(404, 'NO_CREDIT_NOTE', formatMessage('invoice.noCreditNote'));
}
