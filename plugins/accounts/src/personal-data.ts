/** What another plugin keeps about a shopper. It registers here, so that their download and their deletion cover it. */
export interface PersonalData {
  /** Its key in the download. */
  name: string;
  /** Runs before a download or a deletion, outside any transaction. */
  prepare?(): Promise<void>;
  read(accountId: string): Promise<unknown>;
  /** Runs in the deletion's transaction. Rows that reference `accounts.id` with ON DELETE CASCADE need none. */
  erase?(accountId: string): Promise<unknown>;
}

const kept: PersonalData[] = [];

export function registerPersonalData(data: PersonalData): void {
  kept.push(data);
}

export async function preparePersonalData(): Promise<void> {
  for (const { prepare } of kept) await prepare?.();
}

export async function readPersonalData(accountId: string): Promise<Record<string, unknown>> {
  await preparePersonalData();
  const parts: Record<string, unknown> = {};
  for (const { name, read } of kept) parts[name] = await read(accountId);
  return parts;
}

export async function erasePersonalData(accountId: string): Promise<void> {
  for (const { erase } of kept) await erase?.(accountId);
}
