import { countOf, skipLocked } from '@porunai/kit/db/database';
import { worksInShop } from './accounts';
import { accounts, type AccountRow } from './tables';

// The accounts, as the list of customers follows them. The admin's and the staff's are not among them.

export interface Shopper {
  id: string;
  name: string;
  /** The phone number or e-mail address that it signs in with. */
  contact: string;
  createdAt: Date;
}

function shoppersAmong(rows: AccountRow[]): Shopper[] {
  return rows
    .filter((row) => !worksInShop(row))
    .map(({ id, name, phone, email, created_at }) => ({
      id,
      name,
      contact: phone ?? email ?? '',
      createdAt: new Date(created_at),
    }));
}

export async function shoppersWith(column: 'id' | 'phone' | 'email', values: string[]): Promise<Shopper[]> {
  return values.length > 0 ? shoppersAmong(await accounts().whereIn(column, values)) : [];
}

export function countChangedShoppers(): Promise<number> {
  return countOf(accounts().whereRaw('is_changed'));
}

/** Some that are new or renamed since they were last taken. Call it in a transaction. It waits for no lock. */
export async function takeChangedShoppers(limit: number): Promise<{ taken: number; shoppers: Shopper[] }> {
  const rows = await skipLocked(accounts().whereRaw('is_changed').orderBy('created_at').limit(limit));
  const ids = rows.map(({ id }) => id);
  if (ids.length > 0) await accounts().whereIn('id', ids).update({ is_changed: false });
  return { taken: ids.length, shoppers: shoppersAmong(rows) };
}
