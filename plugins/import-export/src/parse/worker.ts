// The program that parse-in-worker.ts starts. It is sent one file, and reports until it is ended.
import { chunksOf } from '@porunai/domain/chunks';
import { ApiError } from '@porunai/kit/http/errors';
import { becomeExpendable } from '@porunai/kit/jobs/expendable';
import type { CustomerFile } from './customers/customer-file';
import { parseCustomers } from './customers/parse-customers';
import type { ParsedFile, ParseOptions } from './parsed-file';
import { parseCatalogue } from './parse-catalogue';
import { parseRecipients, type RecipientFile } from './parse-recipients';
import { parseRedirects, type RedirectRow } from './parse-redirects';
import { parseRemittance, type RemittanceFile, type RemittanceOptions } from './parse-remittance';

export type ParseTask =
  | { kind: 'catalogue'; bytes: Uint8Array; options: ParseOptions; now: Date }
  | { kind: 'redirects'; bytes: Uint8Array }
  | { kind: 'recipients'; bytes: Uint8Array }
  | { kind: 'remittance'; bytes: Uint8Array; options: RemittanceOptions }
  | { kind: 'customers'; bytes: Uint8Array };

export interface Parsed {
  catalogue: ParsedFile;
  customers: CustomerFile;
  redirects: RedirectRow[];
  recipients: RecipientFile;
  remittance: RemittanceFile;
}

/** Products and people come first, as chunks of JSON, which the shop unpacks between requests. */
export type Report =
  | { chunk: string }
  | { parsed: Parsed[keyof Parsed] }
  | Pick<ApiError, 'status' | 'code' | 'message'>
  | { failure: unknown };

const PER_CHUNK = 500;

function send(report: Report): Promise<void> {
  return new Promise((resolve, reject) =>
    process.send?.(report, (error: Error | null) => (error ? reject(error) : resolve())),
  );
}

async function sendInChunks(list: unknown[]): Promise<void> {
  for (const chunk of chunksOf(list, PER_CHUNK)) await send({ chunk: JSON.stringify(chunk) });
}

async function parse(task: ParseTask): Promise<Parsed[keyof Parsed]> {
  if (task.kind === 'redirects') return parseRedirects(Buffer.from(task.bytes));
  if (task.kind === 'recipients') return parseRecipients(Buffer.from(task.bytes));
  if (task.kind === 'remittance') return parseRemittance(Buffer.from(task.bytes), task.options);
  if (task.kind === 'customers') {
    const { people, ...file } = await parseCustomers(Buffer.from(task.bytes));
    await sendInChunks(people);
    return { ...file, people: [] };
  }
  const { products, ...file } = await parseCatalogue(Buffer.from(task.bytes), task.options, task.now);
  await sendInChunks(products);
  return { ...file, products: [] };
}

function reportOfError(error: unknown): Report {
  if (!(error instanceof ApiError)) return { failure: error };
  return { status: error.status, code: error.code, message: error.message };
}

async function run(task: ParseTask): Promise<void> {
  await becomeExpendable();
  await send(await parse(task).then((parsed) => ({ parsed }), reportOfError));
}

// Ctrl-C and a service manager signal this process too. The shop finishes its requests first, and this ends with it.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit(1));
process.once('message', (task: ParseTask) => void run(task));
