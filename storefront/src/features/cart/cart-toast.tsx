import { useEffect, type ReactNode } from 'react';
import { signal } from '../../browser/signal';
import { Notice, type NoticeKind } from '../../ui/feedback/notice';
import styles from '../../ui/feedback/notice.module.css';

/** How long a notice stays, by where it is shown. */
export const SECONDS = { product: 2, list: 3, checkout: 5 };

const latest = signal<{ kind: NoticeKind; text: string; seconds: number } | null>(null);

/** Tells how a change to the cart or wishlist went. The answer may come after its button, or its page, has gone. */
export function announce(kind: NoticeKind, text: string, seconds: number): void {
  latest.set({ kind, text, seconds });
}

/** Takes down a notice that no longer holds. */
export function hush(): void {
  latest.set(null);
}

export function Announcements(): ReactNode {
  const notice = latest.use();
  useEffect(() => {
    if (!notice) return undefined;
    const timer = setTimeout(hush, notice.seconds * 1000);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div className={styles.toast} aria-live="polite">
      {notice && <Notice kind={notice.kind}>{notice.text}</Notice>}
    </div>
  );
}
