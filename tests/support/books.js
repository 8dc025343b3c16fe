import { launch } from './process.js';

/** Runs `npm run check` on a shop's data. */
export async function checkBooks({ DATA_DIR, DATABASE_URL = '' }) {
  const running = launch({ DATA_DIR, DATABASE_URL }, { command: ['npm', 'run', '--silent', 'check'] });
  return { code: await running.exited, output: running.output };
}
