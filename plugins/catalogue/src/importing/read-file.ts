import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { MAX_IMPORT_BYTES } from '@porunai/domain/catalogue/import-fields';
import { now } from '@porunai/kit/clock';
import { ApiError } from '@porunai/kit/http/errors';
import type { CatalogueFile, ReadOptions } from './catalogue-file';
import { refusedFile } from './reading/remarks';
import type { ReadingAnswer, ReadingTask } from './reading/thread';

const MOST_MEMORY_MB = 768;
const MOST_SECONDS = 90;

async function ask(task: ReadingTask): Promise<ReadingAnswer> {
  const thread = new Worker(require.resolve('./reading/thread'), {
    workerData: task,
    execArgv: [],
    env: {},
    resourceLimits: { maxOldGenerationSizeMb: MOST_MEMORY_MB },
  });
  try {
    const [answer] = await once(thread, 'message', { signal: AbortSignal.timeout(MOST_SECONDS * 1000) });
    return answer;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === 'ERR_WORKER_OUT_OF_MEMORY' || code === 'ABORT_ERR' ? refusedFile('tooHeavy') : error;
  } finally {
    await thread.terminate();
  }
}

/**
 * Refuses a file that is too large (413), or no spreadsheet, or a mapping that doesn't fit it (400).
 * A large file takes seconds, so it is read in a thread of its own, and the shop goes on answering.
 */
export async function readCatalogueFile(bytes: Buffer, options: ReadOptions = {}): Promise<CatalogueFile> {
  if (bytes.length > MAX_IMPORT_BYTES) throw refusedFile('tooLarge');
  const answer = await ask({ bytes, options, now: now() });
  if ('status' in answer) throw new ApiError(answer.status, answer.code, answer.message);
  const { file, parcels } = answer;
  for (const parcel of parcels) {
    file.products.push(...JSON.parse(parcel));
    await setImmediate();
  }
  return file;
}
