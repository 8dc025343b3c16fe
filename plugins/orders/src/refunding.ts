import type { Paise } from '@porunai/domain/money';
import { say } from '@porunai/domain/sentences';
import { Refusal } from '@porunai/kit/refusal';
import {
  recordPaidByHand,
  recordSent,
  refundWithKey,
  sendAgain,
  sendRefunds,
} from '@porunai/payments/service';
import { SYSTEM, type Actor } from './history';
import { changeOrder, happen } from './life';
import { tell } from './news';

/** Asks the provider for the refunds that are due, of one order or of all, and records what it answers. */
export async function settleRefunds(orderId?: string): Promise<void> {
  for (const sent of await sendRefunds(orderId)) {
    const { amount } = sent;
    await changeOrder(sent.reference, async (locked) => {
      if (!(await recordSent(sent))) return;
      if (sent.providerRefundId) await happen(locked, { type: 'refundIsPaid', amount }, { actor: SYSTEM });
      else await tell(locked.order, 'refundRefused', { actor: SYSTEM, amount });
    });
  }
}

export async function cancelByShopper(id: string, actor: Actor, onlyIfUnpaid = false): Promise<void> {
  await changeOrder(id, (locked) => {
    if (onlyIfUnpaid && (locked.state.paid > 0 || locked.book.isClaimed))
      throw new Refusal(409, 'ORDER_MOVED', say('order.paidMeanwhile'));
    return happen(locked, { type: 'shopperCancels' }, { actor });
  });
  await settleRefunds(id);
}

interface Request {
  id: string;
  amount: Paise;
  reason: string;
  key: string;
}

/** Gives the refund's id: for a key that was used before, that of the first. */
export async function refundByAdmin(
  { id, amount, reason, key }: Request,
  actor: Actor,
): Promise<string | undefined> {
  await changeOrder(id, async (locked) => {
    const earlier = await refundWithKey(id, key);
    if (!earlier) await happen(locked, { type: 'adminRefunds', amount }, { actor, refund: { reason, key } });
    else if (earlier.amount !== amount) throw new Refusal(409, 'KEY_REUSED', say('refund.keyReused'));
  });
  await settleRefunds(id);
  return (await refundWithKey(id, key))?.id;
}

export async function markRefundPaid(id: string, refundId: string, actor: Actor): Promise<void> {
  await changeOrder(id, async (locked) => {
    const amount = await recordPaidByHand(id, refundId);
    if (amount) await happen(locked, { type: 'refundIsPaid', amount }, { actor });
  });
}

export async function retryRefund(id: string, refundId: string): Promise<void> {
  await changeOrder(id, () => sendAgain(id, refundId));
  await settleRefunds(id);
}
