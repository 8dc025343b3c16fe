import { fork } from 'node:child_process';
import { setImmediate } from 'node:timers/promises';
import { MAX_IMPORT_BYTES } from '@porunai/domain/catalogue/import-fields';
import { now } from '@porunai/kit/clock';
import { ApiError } from '@porunai/kit/http/errors';
import type { CustomerFile } from './customers/customer-file';
import type { ParsedFile, ParseOptions } from './parsed-file';
import type { RemittanceFile, RemittanceOptions } from './parse-remittance';
import { fileError } from './issues';
import type { Parsed, ParseTask, Report } from './worker';

const MAX_MEMORY_MB = 768;
const MAX_SECONDS = 90;
/** How Node ends without memory on Windows, which has no signals. */
const ABORTED = 134;

/** The worker is a process and not a thread, since only a process that ends gives all of its memory back. */
async function ask<Task extends ParseTask>(
  task: Task,
): Promise<{ parsed: Parsed[Task['kind']]; chunks: string[] }> {
  if (task.bytes.length > MAX_IMPORT_BYTES) throw fileError('tooLarge');
  const worker = fork(require.resolve('./worker'), {
    execArgv: [`--max-old-space-size=${MAX_MEMORY_MB}`],
    env: { TZ: process.env.TZ },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: MAX_SECONDS * 1000,
    killSignal: 'SIGKILL',
  });
  const chunks: string[] = [];
  try {
    return await new Promise((resolve, reject) => {
      worker.on('message', (report: Report) => {
        if ('chunk' in report) chunks.push(report.chunk);
        else if ('parsed' in report) resolve({ parsed: report.parsed as Parsed[Task['kind']], chunks });
        else if ('failure' in report) reject(report.failure);
        else reject(new ApiError(report.status, report.code, report.message));
      });
      worker.on('error', reject);
      // It ends by itself only when it has run out of memory or time.
      worker.on('exit', (code, signal) =>
        reject(
          signal || code === ABORTED
            ? fileError('tooHeavy')
            : new Error(`The reading of a file ended with ${code}`),
        ),
      );
      // If it ends before it has read this, its exit says why.
      worker.send(task, () => undefined);
    });
  } finally {
    worker.kill('SIGKILL');
  }
}

async function unpack(chunks: string[], into: unknown[]): Promise<void> {
  for (let chunk; (chunk = chunks.shift()); ) {
    into.push(...JSON.parse(chunk));
    await setImmediate();
  }
}

/**
 * Refuses a file that is too large (413), or no spreadsheet, or a mapping that doesn't fit it (400).
 * A large file takes seconds, so it is read in a process of its own, and the shop goes on answering.
 */
export async function parseInWorker(bytes: Buffer, options: ParseOptions = {}): Promise<ParsedFile> {
  const { parsed: file, chunks } = await ask({ kind: 'catalogue', bytes, options, now: now() });
  await unpack(chunks, file.products);
  return file;
}

export async function parseCustomersInWorker(bytes: Buffer): Promise<CustomerFile> {
  const { parsed: file, chunks } = await ask({ kind: 'customers', bytes });
  await unpack(chunks, file.people);
  return file;
}

export async function parseRemittanceInWorker(
  bytes: Buffer,
  options: RemittanceOptions,
): Promise<RemittanceFile> {
  return (await ask({ kind: 'remittance', bytes, options })).parsed;
}

export async function parseRedirectsInWorker(bytes: Buffer): Promise<Parsed['redirects']> {
  return (await ask({ kind: 'redirects', bytes })).parsed;
}

export async function parseRecipientsInWorker(bytes: Buffer): Promise<Parsed['recipients']> {
  return (await ask({ kind: 'recipients', bytes })).parsed;
}
