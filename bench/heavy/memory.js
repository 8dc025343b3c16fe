import { readProc } from '../../tests/support/shop/converters.js';

const EVERY_MS = 25;

/** `VmRSS` is a process's resident memory now, and `VmHWM` the most that it has had. A megabyte is a million bytes. */
export function megabytesOf(pid, field) {
  const kibibytes = new RegExp(`${field}:\\s*(\\d+)`).exec(readProc(`${pid}/status`))?.[1] ?? 0;
  return Math.round((kibibytes * 1024) / 1e6);
}

function childrenOf(pid) {
  return readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
}

/** Between its fork and its exec, a child only mirrors the memory of the process that starts it. */
function isOwnProgram(child, parent) {
  return readProc(`${child}/cmdline`) !== readProc(`${parent}/cmdline`);
}

/**
 * Watches until the function that it gives is called. That gives the shop's peak, and the peak of the processes that
 * worked beside it: its own children, and those whose ids are put in `commands`.
 */
export function watchMemory(pid, commands) {
  const highestBefore = megabytesOf(pid, 'VmHWM');
  let [shop, beside] = [0, 0];
  const timer = setInterval(() => {
    const others = [...childrenOf(pid).filter((child) => isOwnProgram(child, pid)), ...commands];
    shop = Math.max(shop, megabytesOf(pid, 'VmRSS'));
    beside = Math.max(
      beside,
      others.reduce((sum, other) => sum + megabytesOf(other, 'VmRSS'), 0),
    );
  }, EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    // The kernel's own record also has a peak that fell between two looks.
    const highest = megabytesOf(pid, 'VmHWM');
    return { shop: highest > highestBefore ? highest : shop, beside };
  };
}
