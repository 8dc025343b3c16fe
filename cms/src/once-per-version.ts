import { createHash } from 'node:crypto';
import { host } from '@porunai/kit/host';

/** Applies something that the code defines, unless this very version of it was applied before. What the owner changed since then stays. */
export async function oncePerVersion(
  key: string,
  definition: unknown,
  apply: () => Promise<unknown>,
): Promise<void> {
  const mark = { type: 'app', name: 'applied', key };
  const version = createHash('sha256').update(JSON.stringify(definition)).digest('hex');
  if ((await host().store.get(mark)) === version) return;
  await apply();
  await host().store.set({ ...mark, value: version });
}
