import type { ReactNode } from 'react';
import { signal } from '../../browser/signal';
import type { NoticeKind } from '../../ui/feedback/notice';
import { Toast, type ToastMessage } from '../../ui/feedback/toast';

/** How long a notice stays, by where it is shown. */
export const TOAST_SECONDS = { product: 2, list: 3, checkout: 5 };

const latest = signal<ToastMessage | null>(null);

/** Tells how a change to the cart or wishlist went. The answer may come after its button, or its page, has gone. */
export function showCartToast(kind: NoticeKind, text: string, seconds: number): void {
  latest.set({ kind, text, seconds });
}

/** Takes down a notice that no longer holds. */
export function hideCartToast(): void {
  latest.set(null);
}

export function CartToast(): ReactNode {
  return <Toast message={latest.use()} setMessage={latest.set} />;
}
