import { call } from '../../api/client';
import { endSession } from '../../api/session';
import { emptyCart } from '../cart/cart';
import { endAttempt } from '../checkout/attempt';
import { forgetDraft } from '../checkout/draft';

const WAIT_FOR_SERVER_MS = 3000;

/** Phones are shared, so nothing of this person stays behind, even if the server can't be reached. */
export async function signOut(): Promise<void> {
  const patience = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_SERVER_MS));
  await Promise.race([call('POST /api/logout', {}).catch(() => undefined), patience]);
  emptyCart();
  forgetDraft();
  endAttempt();
  endSession();
  // A full load, which also drops what the page holds in memory.
  window.location.assign('/');
}
