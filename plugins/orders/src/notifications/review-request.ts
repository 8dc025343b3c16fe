import { lockOrder } from '../lifecycle/change-order';
import { SYSTEM } from '../lifecycle/history';
import { notify } from './notify';

/** Asks an order's buyer for a review, in the caller's transaction. The caller sees to it that this happens once. */
export async function sendReviewRequest(orderId: string): Promise<void> {
  await notify(await lockOrder(orderId), 'reviewRequest', { actor: SYSTEM });
}
