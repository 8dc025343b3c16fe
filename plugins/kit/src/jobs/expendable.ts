import fs from 'node:fs/promises';

/** For a process that works for the shop. If memory runs out, Linux is to end this one. Other systems have no such file. */
export async function becomeExpendable(): Promise<void> {
  await fs.writeFile('/proc/self/oom_score_adj', '1000').catch(() => undefined);
}
