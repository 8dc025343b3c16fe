import { parentPort, workerData } from 'node:worker_threads';
import { ApiError } from '@porunai/kit/http/errors';
import type { CatalogueFile, ReadOptions } from '../catalogue-file';
import { readCatalogue } from './read-catalogue';

export interface ReadingTask {
  bytes: Uint8Array;
  options: ReadOptions;
  now: Date;
}

/** The products travel as parcels of JSON, which the shop unpacks between requests. */
export type ReadingAnswer =
  | { file: CatalogueFile; parcels: string[] }
  | Pick<ApiError, 'status' | 'code' | 'message'>;

const PRODUCTS_IN_PARCEL = 500;

async function answer({ bytes, options, now }: ReadingTask): Promise<ReadingAnswer> {
  try {
    const { products, ...file } = await readCatalogue(Buffer.from(bytes), options, now);
    const parcels = [];
    for (let at = 0; at < products.length; at += PRODUCTS_IN_PARCEL)
      parcels.push(JSON.stringify(products.slice(at, at + PRODUCTS_IN_PARCEL)));
    return { file: { ...file, products: [] }, parcels };
  } catch (error) {
    if (error instanceof ApiError) return { status: error.status, code: error.code, message: error.message };
    throw error;
  }
}

void answer(workerData).then((result) => parentPort?.postMessage(result));
