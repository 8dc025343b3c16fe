import { parentPort, workerData } from 'node:worker_threads';
import { ApiError } from '@porunai/kit/http/errors';
import type { ParsedFile, ParseOptions } from './parsed-file';
import { parseCatalogue } from './parse-catalogue';
import { parseRedirects, type RedirectRow } from './parse-redirects';

export type ParseTask =
  | { kind: 'catalogue'; bytes: Uint8Array; options: ParseOptions; now: Date }
  | { kind: 'redirects'; bytes: Uint8Array };

export interface Parsed {
  /** The products travel as chunks of JSON, which the shop unpacks between requests. */
  catalogue: { file: ParsedFile; chunks: string[] };
  redirects: RedirectRow[];
}
export type Refusal = Pick<ApiError, 'status' | 'code' | 'message'>;

const PRODUCTS_PER_CHUNK = 500;

async function parse(task: ParseTask): Promise<Parsed[keyof Parsed]> {
  if (task.kind === 'redirects') return parseRedirects(Buffer.from(task.bytes));
  const { products, ...file } = await parseCatalogue(Buffer.from(task.bytes), task.options, task.now);
  const chunks = [];
  for (let at = 0; at < products.length; at += PRODUCTS_PER_CHUNK)
    chunks.push(JSON.stringify(products.slice(at, at + PRODUCTS_PER_CHUNK)));
  return { file: { ...file, products: [] }, chunks };
}

function asRefusal(error: unknown): Refusal {
  if (!(error instanceof ApiError)) throw error;
  return { status: error.status, code: error.code, message: error.message };
}

void parse(workerData)
  .catch(asRefusal)
  .then((result) => parentPort?.postMessage(result));
