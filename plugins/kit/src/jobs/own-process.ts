import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { deserialize } from 'node:v8';

// Long work runs in a process of its own, so the shop neither pauses nor grows.
// That process can read the database, but has neither the settings nor the catalogue: pass in what it needs.

export type FileParts = AsyncIterable<Uint8Array | string>;

export interface Task {
  /** A module's path, and the name of its function that does the work. */
  module: string;
  name: string;
  args: unknown[];
}

/** What the process says when its work fails. The error's other fields may hold a row's values. */
export type Failure = Pick<NodeJS.ErrnoException, 'message' | 'stack' | 'code'>;

/** Well above what any such work needs. Node frees memory the sooner, the lower these are. */
const HEAP = ['--max-old-space-size=512', '--max-semi-space-size=8'];

async function* outputOf(task: Task, givesFile: boolean): AsyncIterable<Uint8Array> {
  const child = fork(require.resolve('./own-process-main'), {
    execArgv: HEAP,
    serialization: 'advanced',
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  let failure: Error | undefined;
  child.on('message', (said: Failure) => (failure = Object.assign(new Error(said.message), said)));
  const ended = once(child, 'close').then(
    ([code, signal]) =>
      code === 0 ? undefined : (failure ?? new Error(`Its process ended with ${signal ?? code}`)),
    (error: Error) => error,
  );
  try {
    // If it ends before it has read this, its exit says why.
    child.send({ ...task, givesFile }, () => undefined);
    yield* child.stdout as Readable;
    const error = await ended;
    if (error) throw error;
  } finally {
    child.kill('SIGKILL');
  }
}

/** Makes a file only as fast as it is read, and stops if its reader does. */
export function largeFile(task: Task): FileParts {
  return outputOf(task, true);
}

/**
 * Gives what `work(...args)` gives. `module` must export it under its own name, and what goes in and out must be plain
 * data. Starting a process takes half a second, so work that is not `isLong` is done here.
 */
export async function inOwnProcess<Args extends unknown[], Result>(
  { module, isLong }: { module: string; isLong: boolean },
  work: (...args: Args) => Promise<Result>,
  ...args: Args
): Promise<Result> {
  if (!isLong) return work(...args);
  return deserialize(await buffer(outputOf({ module, name: work.name, args }, false)));
}
