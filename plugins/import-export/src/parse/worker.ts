import { parentPort, workerData } from 'node:worker_threads';
import { ApiError } from '@porunai/kit/http/errors';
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
  /** Products and people travel as chunks of JSON, which the shop unpacks between requests. */
  catalogue: { file: ParsedFile; chunks: string[] };
  customers: { file: CustomerFile; chunks: string[] };
  redirects: RedirectRow[];
  recipients: RecipientFile;
  remittance: RemittanceFile;
}
export type Refusal = Pick<ApiError, 'status' | 'code' | 'message'>;

const PER_CHUNK = 500;

function inChunks(list: unknown[]): string[] {
  const chunks = [];
  for (let at = 0; at < list.length; at += PER_CHUNK)
    chunks.push(JSON.stringify(list.slice(at, at + PER_CHUNK)));
  return chunks;
}

async function parse(task: ParseTask): Promise<Parsed[keyof Parsed]> {
  if (task.kind === 'redirects') return parseRedirects(Buffer.from(task.bytes));
  if (task.kind === 'recipients') return parseRecipients(Buffer.from(task.bytes));
  if (task.kind === 'remittance') return parseRemittance(Buffer.from(task.bytes), task.options);
  if (task.kind === 'customers') {
    const { people, ...file } = await parseCustomers(Buffer.from(task.bytes));
    return { file: { ...file, people: [] }, chunks: inChunks(people) };
  }
  const { products, ...file } = await parseCatalogue(Buffer.from(task.bytes), task.options, task.now);
  return { file: { ...file, products: [] }, chunks: inChunks(products) };
}

function asRefusal(error: unknown): Refusal {
  if (!(error instanceof ApiError)) throw error;
  return { status: error.status, code: error.code, message: error.message };
}

void parse(workerData)
  .catch(asRefusal)
  .then((result) => parentPort?.postMessage(result));
