import { useEffect, useState, type ReactNode } from 'react';
import { Notice, type NoticeKind } from './notice';
import styles from './notice.module.css';

type Show = (kind: NoticeKind, text: string) => void;

/** A notice that floats over the page and goes away by itself. Gives what to render, and how to show one. */
export function useToast(seconds: number): [ReactNode, Show] {
  const [toast, setToast] = useState<{ kind: NoticeKind; text: string } | null>(null);
  useEffect(() => {
    if (!toast) return undefined;
    const timer = setTimeout(() => setToast(null), seconds * 1000);
    return () => clearTimeout(timer);
  }, [toast, seconds]);

  const view = (
    <div className={styles.toast} aria-live="polite">
      {toast && <Notice kind={toast.kind}>{toast.text}</Notice>}
    </div>
  );
  return [view, (kind, text) => setToast({ kind, text })];
}
