import { parentPort, workerData } from 'node:worker_threads';
import { ApiError } from '@porunai/kit/http/errors';
import type { ParsedFile, ParseOptions } from './parsed-file';
import { parseCatalogue } from './parse-catalogue';

export interface ParseTask {
  bytes: Uint8Array;
  options: ParseOptions;
  now: Date;
}

/** The products travel as chunks of JSON, which the shop unpacks between requests. */
export type ParseResult =
  | { file: ParsedFile; chunks: string[] }
  | Pick<ApiError, 'status' | 'code' | 'message'>;

const PRODUCTS_PER_CHUNK = 500;

async function answer({ bytes, options, now }: ParseTask): Promise<ParseResult> {
  try {
    const { products, ...file } = await parseCatalogue(Buffer.from(bytes), options, now);
    const chunks = [];
    for (let at = 0; at < products.length; at += PRODUCTS_PER_CHUNK)
      chunks.push(JSON.stringify(products.slice(at, at + PRODUCTS_PER_CHUNK)));
    return { file: { ...file, products: [] }, chunks };
  } catch (error) {
    if (error instanceof ApiError) return { status: error.status, code: error.code, message: error.message };
    throw error;
  }
}

void answer(workerData).then((result) => parentPort?.postMessage(result));
