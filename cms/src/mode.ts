import { MODE_MARK, refuseOtherMode } from '@porunai/kit/data-mode';
import { environment } from '@porunai/kit/environment';
import { host } from '@porunai/kit/host';

/** Marks a new database. The command has looked already, but another process may have made the mark since. */
export async function keepMode(): Promise<void> {
  const began = await host().store.get(MODE_MARK);
  if (began) refuseOtherMode(began, environment());
  else await host().store.set({ ...MODE_MARK, value: environment().demo ? 'demo' : 'live' });
}
