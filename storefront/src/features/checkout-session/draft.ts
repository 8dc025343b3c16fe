import { stored } from '../../browser/storage';

/** What is being typed in this tab, so that a reload or a new sign-in loses nothing. Never a card. */
interface Draft {
  address?: Record<string, unknown>;
  extras?: Record<string, unknown>;
  recipients?: Record<string, unknown>[];
}

const draft = stored(
  'sessionStorage',
  'checkoutDraft',
  (text): Draft & { uid?: string } => JSON.parse(text ?? '{}') ?? {},
);

export function draftOf(uid: string): Draft {
  return draft.get().uid === uid ? draft.get() : {};
}

export function saveDraft(uid: string, change: Draft): void {
  draft.set(JSON.stringify({ ...draftOf(uid), ...change, uid }));
}

export function forgetDraft(): void {
  draft.set(null);
}
