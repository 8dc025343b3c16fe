import type { Contact } from './accounts';
import { accounts } from './tables';

type PurchaseCheck = (buyer: { id: string | undefined; phone: string | null }) => Promise<boolean>;

const checks: PurchaseCheck[] = [];

/** The plugin that keeps the orders says here who has bought. */
export function registerPurchaseCheck(check: PurchaseCheck): void {
  checks.push(check);
}

/** Gives the phone or e-mail address back if its owner has bought before, which opens the limits' reserve to them. */
export async function pastBuyer(contact: Contact): Promise<string | undefined> {
  const account = await accounts().where(contact).first('id');
  const buyer = { id: account?.id, phone: 'phone' in contact ? contact.phone : null };
  for (const hasBought of checks) if (await hasBought(buyer)) return Object.values(contact)[0];
  return undefined;
}
