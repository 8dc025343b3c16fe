import { commandLine, launch } from './process.js';

/** Runs the check command on a shop's data. */
export async function checkBooks({ DATA_DIR, DATABASE_URL = '' }, command = commandLine('check')) {
  const running = launch({ DATA_DIR, DATABASE_URL }, { command });
  return { code: await running.exited, output: running.output };
}
