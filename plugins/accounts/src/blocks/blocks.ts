import { now } from '@porunai/kit/clock';
import { forUpdate, runSql } from '@porunai/kit/db/database';
import { forbidden } from '@porunai/kit/http/errors';
import { isAdmin } from '../accounts';
import { accounts } from '../tables';
import { buyerKeyOf } from './buyer-key';
import { blocks } from './tables';

/** Call it with the account locked, so that no order slips in while its buyer is being blocked. */
export async function assertNotBlocked(buyerKey: string): Promise<void> {
  const found = await runSql('select 1 from account_blocks where buyer_key = ?', [buyerKey]);
  if (found.length > 0) throw forbidden('account.blocked', 'BUYER_BLOCKED');
}

/** Those of these keys that are blocked. */
export function blockedAmong(buyerKeys: string[]): Promise<string[]> {
  return blocks().whereIn('buyer_key', buyerKeys).pluck('buyer_key');
}

export async function buyerKeyOfAccount(id: string): Promise<string | undefined> {
  const account = await accounts().where({ id }).first();
  return account && buyerKeyOf(account);
}

/** Where to look for the accounts that a blocked buyer has now. */
export type AccountClues = Partial<Record<'id' | 'phone' | 'email', string | null>>;

/** Call it in a transaction. Gives the ids of the buyer's accounts, which it has locked. */
export async function addBlock(buyerKeys: string[], { id, phone, email }: AccountClues): Promise<string[]> {
  const found = await forUpdate(
    accounts()
      .where({ id: id ?? '' })
      .orWhere({ phone: phone ?? '' })
      .orWhere({ email: email ?? '' })
      .orderBy('id'),
  );
  const own = found.filter((account) => buyerKeys.includes(buyerKeyOf(account)));
  if (own.some(isAdmin)) throw forbidden('block.isAdmin');
  if (own.some((account) => account.staff_role)) throw forbidden('staff.account');
  await blocks()
    .insert(buyerKeys.map((buyer_key) => ({ buyer_key, created_at: now() })))
    .onConflict()
    .ignore();
  return own.map((account) => account.id);
}

export async function removeBlock(buyerKeys: string[]): Promise<void> {
  await blocks().whereIn('buyer_key', buyerKeys).delete();
}
