import { execFileSync } from 'node:child_process';

// A test's process lives for seconds. V8 would spend a fifth of them on optimising code and on keeping memory small.
const SHORT_LIVED = [
  '--ticks-before-optimization=100',
  '--max-bytecode-size-for-early-opt=0',
  '--min-semi-space-size=16',
  '--initial-old-space-size=400',
  '--single-threaded-gc',
];

/** Those of the options that this Node has, since it refuses to start with any other. */
export function shortLivedOptions() {
  const known = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });
  return SHORT_LIVED.filter((option) => known.includes(` ${option.split('=')[0]} `));
}
