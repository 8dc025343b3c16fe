import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

export type FileParts = AsyncIterable<Uint8Array | string>;

export interface FileTask {
  /** A module's path, and the name of its function that makes the file. */
  module: string;
  name: string;
  args: unknown[];
}

/** Well above what a file needs. Node frees memory the sooner, the lower this is. */
const HEAP = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 24 };

/**
 * Makes a file in a thread with its own heap and database connection, only as fast as it is read. The shop goes on
 * answering meanwhile, and gets the memory back at the end.
 */
export async function* largeFile(task: FileTask): FileParts {
  const thread = new Worker(require.resolve('./large-file-thread'), {
    workerData: task,
    stdout: true,
    execArgv: [],
    resourceLimits: HEAP,
  });
  const ended = once(thread, 'exit').then(
    ([code]) => (code === 0 ? undefined : new Error(`Its thread ended with ${code}`)),
    (error: Error) => error,
  );
  try {
    yield* thread.stdout;
    const failure = await ended;
    if (failure) throw failure;
  } finally {
    await thread.terminate();
  }
}
