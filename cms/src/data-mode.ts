import { MODE_MARK, assertSameMode } from '@porunai/kit/config/data-mode';
import { environment } from '@porunai/kit/config/environment';
import { host } from '@porunai/kit/host';

/** Marks a new database. The command has looked already, but another process may have made the mark since. */
export async function recordDataMode(): Promise<void> {
  const began = await host().store.get(MODE_MARK);
  if (began) assertSameMode(began, environment());
  else await host().store.set({ ...MODE_MARK, value: environment().demo ? 'demo' : 'live' });
}
