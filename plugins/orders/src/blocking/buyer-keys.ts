import { blockedAmong, buyerKeyOf, buyerKeyOfAccount } from '@porunai/accounts/service';
import type { OrderRow } from '../tables';

/**
 * Who an order's buyer is. Anyone can type another's number at checkout, so only what its account proved counts.
 * An order from before that was kept has both, once its account is gone.
 */
export async function buyerKeysOf(order: OrderRow): Promise<string[]> {
  const { account_id, buyer_key, buyer_phone: phone, buyer_email: email } = order;
  const proved = buyer_key ?? (account_id && (await buyerKeyOfAccount(account_id)));
  if (proved) return [proved];
  const keys = [phone && buyerKeyOf({ phone }), email && buyerKeyOf({ email })].flatMap((key) => key || []);
  return account_id ? keys : keys.slice(0, 1);
}

export async function isBuyerBlocked(order: OrderRow): Promise<boolean> {
  return (await blockedAmong(await buyerKeysOf(order))).length > 0;
}
