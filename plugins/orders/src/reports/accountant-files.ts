import type { Span } from '@porunai/domain/time/month';
import { documentSheets } from '@porunai/invoices/service';
import type { FileParts } from '@porunai/kit/jobs/own-process';
import { streamWorkbook } from '@porunai/kit/documents/workbook';
import { settlementSheets } from '@porunai/payments/service';
import { ordersSheet, paymentsSheet, refundsSheet } from './money-sheets';

// These run in a process that has the database, but neither the settings nor the catalogue.

export { gstr1Json } from '@porunai/invoices/service';
export { tallyXml } from './tally';

export async function workbook(span: Span, warnings: string[]): Promise<FileParts> {
  const { summary, registers, gstr1 } = await documentSheets(span);
  const toCheck = {
    name: 'To check',
    columns: [{ head: 'Before you file', width: 150 }],
    rows: warnings.map((warning) => [warning]),
  };
  return streamWorkbook([
    summary,
    ...(warnings.length > 0 ? [toCheck] : []),
    ...[await ordersSheet(span), ...registers, paymentsSheet(span), refundsSheet(span)],
    ...(await settlementSheets(span)),
    ...gstr1,
  ]);
}
