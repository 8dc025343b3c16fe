import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { MAX_IMPORT_BYTES } from '@porunai/domain/catalogue/import-fields';
import { now } from '@porunai/kit/clock';
import { ApiError } from '@porunai/kit/http/errors';
import type { CustomerFile } from './customers/customer-file';
import type { ParsedFile, ParseOptions } from './parsed-file';
import type { RemittanceFile, RemittanceOptions } from './parse-remittance';
import { fileError } from './issues';
import type { Parsed, ParseTask, Refusal } from './worker';

const MAX_MEMORY_MB = 768;
const MAX_SECONDS = 90;

async function ask<Task extends ParseTask>(task: Task): Promise<Parsed[Task['kind']]> {
  if (task.bytes.length > MAX_IMPORT_BYTES) throw fileError('tooLarge');
  const thread = new Worker(require.resolve('./worker'), {
    workerData: task,
    execArgv: [],
    env: {},
    resourceLimits: { maxOldGenerationSizeMb: MAX_MEMORY_MB },
  });
  try {
    const [answer] = await once(thread, 'message', { signal: AbortSignal.timeout(MAX_SECONDS * 1000) });
    const { status, code, message }: Refusal = answer;
    if (status) throw new ApiError(status, code, message);
    return answer;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === 'ERR_WORKER_OUT_OF_MEMORY' || code === 'ABORT_ERR' ? fileError('tooHeavy') : error;
  } finally {
    await thread.terminate();
  }
}

async function unpack(chunks: string[], into: unknown[]): Promise<void> {
  for (const chunk of chunks) {
    into.push(...JSON.parse(chunk));
    await setImmediate();
  }
}

/**
 * Refuses a file that is too large (413), or no spreadsheet, or a mapping that doesn't fit it (400).
 * A large file takes seconds, so it is read in a thread of its own, and the shop goes on answering.
 */
export async function parseInWorker(bytes: Buffer, options: ParseOptions = {}): Promise<ParsedFile> {
  const { file, chunks } = await ask({ kind: 'catalogue', bytes, options, now: now() });
  await unpack(chunks, file.products);
  return file;
}

export async function parseCustomersInWorker(bytes: Buffer): Promise<CustomerFile> {
  const { file, chunks } = await ask({ kind: 'customers', bytes });
  await unpack(chunks, file.people);
  return file;
}

export function parseRemittanceInWorker(bytes: Buffer, options: RemittanceOptions): Promise<RemittanceFile> {
  return ask({ kind: 'remittance', bytes, options });
}

export function parseRedirectsInWorker(bytes: Buffer): Promise<Parsed['redirects']> {
  return ask({ kind: 'redirects', bytes });
}

export function parseRecipientsInWorker(bytes: Buffer): Promise<Parsed['recipients']> {
  return ask({ kind: 'recipients', bytes });
}
