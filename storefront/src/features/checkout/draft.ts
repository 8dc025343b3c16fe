import { stored } from '../../browser/storage';

/** What this tab remembers of a checkout, so that a reload or a new sign-in loses nothing. Never a card. */
interface Draft {
  uid?: string;
  address?: Record<string, string>;
  attempt?: { items: string; key: string };
}

const draft = stored('sessionStorage', 'checkoutDraft', (text): Draft => JSON.parse(text ?? '{}') ?? {});

function draftOf(uid: string): Draft {
  return draft.get().uid === uid ? draft.get() : { uid };
}

function change(uid: string, parts: Draft): void {
  draft.set(JSON.stringify({ ...draftOf(uid), ...parts }));
}

export function savedAddress(uid: string): Record<string, string> {
  return draftOf(uid).address ?? {};
}

export function saveAddress(uid: string, address: Record<string, string>): void {
  change(uid, { address });
}

/** The same items keep the same key until they are known to be ordered, so a retry can't order them twice. */
export function idempotencyKeyFor(uid: string, wanted: object[]): string {
  const items = JSON.stringify(wanted);
  const { attempt } = draftOf(uid);
  if (attempt?.items === items) return attempt.key;
  // Not randomUUID, which is missing when a phone opens the shop over plain HTTP on the local network.
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
  change(uid, { attempt: { items, key } });
  return key;
}

export function endAttempt(uid: string): void {
  change(uid, { attempt: undefined });
}

export function forgetDraft(): void {
  draft.set(null);
}
