import { eraseMessagesOf } from '@porunai/messages/service';

/** What another plugin keeps about a shopper. It registers here, so that their download and their deletion cover it. */
export interface PersonalData {
  /** Its key in the download. */
  name: string;
  /** Runs before a download or a deletion, outside any transaction. */
  prepare?(): Promise<void>;
  /** `contacts` are the phone and e-mail address that the account has proved. */
  read(accountId: string, contacts: string[]): Promise<unknown>;
  /** Runs in the deletion's transaction. Rows that reference `accounts.id` with ON DELETE CASCADE need none. */
  erase?(accountId: string): Promise<unknown>;
  /** The same for what is kept under a phone or e-mail address, whose owner may have no account. */
  eraseContact?(contact: string): Promise<unknown>;
}

const kept: PersonalData[] = [];

export function registerPersonalData(data: PersonalData): void {
  kept.push(data);
}

export async function preparePersonalData(): Promise<void> {
  for (const { prepare } of kept) await prepare?.();
}

export async function readPersonalData(
  accountId: string,
  contacts: string[],
): Promise<Record<string, unknown>> {
  await preparePersonalData();
  const parts: Record<string, unknown> = {};
  for (const { name, read } of kept) parts[name] = await read(accountId, contacts);
  return parts;
}

export async function erasePersonalData(accountId: string): Promise<void> {
  for (const { erase } of kept) await erase?.(accountId);
}

/** Call it in a transaction, and only for a phone or e-mail address that is surely the erased person's. */
export async function eraseContactData(contact: string): Promise<void> {
  await eraseMessagesOf(contact);
  for (const { eraseContact } of kept) await eraseContact?.(contact);
}
