import { stored } from '../../browser/storage';

/** The address being typed in this tab, so that a reload or a new sign-in loses nothing. Never a card. */
interface Draft {
  uid?: string;
  address?: Record<string, unknown>;
}

const draft = stored('sessionStorage', 'checkoutDraft', (text): Draft => JSON.parse(text ?? '{}') ?? {});

export function draftOf(uid: string): Record<string, unknown> | undefined {
  return draft.get().uid === uid ? draft.get().address : undefined;
}

export function saveDraft(uid: string, address: Record<string, string>): void {
  draft.set(JSON.stringify({ uid, address } satisfies Draft));
}

export function forgetDraft(): void {
  draft.set(null);
}
