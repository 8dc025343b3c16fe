import { localPath } from '@porunai/domain/i18n/locale';
import { call, type CallError } from '../../api/client';
import { endSession } from '../../api/session';
import { rememberedPin } from '../address/remembered-pin';
import { endAttempt } from '../checkout-session/attempt';
import { couponCode } from '../checkout-session/coupon';
import { forgetDraft } from '../checkout-session/draft';
import { forgetUnpaid } from '../checkout-session/unpaid-order';

const WAIT_FOR_SERVER_MS = 3000;

/** Phones are shared, so nothing of this person stays behind. */
export function forgetShopper(): void {
  forgetDraft();
  endAttempt();
  forgetUnpaid();
  for (const part of [rememberedPin, couponCode]) part.set(null);
  endSession();
}

/** This browser is signed out either way. False when the shop could not be told. */
export async function signOut(): Promise<boolean> {
  const patience = new Promise<boolean>((resolve) => setTimeout(resolve, WAIT_FOR_SERVER_MS, true));
  const isTold = call('POST /api/logout', {}).then(
    () => true,
    (error: CallError) => error.status === 401,
  );
  // A slow request carries on after the page has gone.
  const isDone = await Promise.race([isTold, patience]);
  forgetShopper();
  // A full load, which also drops what the page holds in memory.
  if (isDone) window.location.assign(localPath('/'));
  return isDone;
}
