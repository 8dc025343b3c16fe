import fs from 'node:fs';

/** Nothing, for a process that has just ended. */
export function readProc(file) {
  try {
    return fs.readFileSync(`/proc/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The ids of the processes in which a shop is converting pictures now. Linux only. */
export function convertersOf({ pid }) {
  const children = readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return children.map(Number).filter((child) => readProc(`${child}/cmdline`).includes('encode-process'));
}
