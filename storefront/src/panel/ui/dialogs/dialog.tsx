import { useEffect, useId, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { DialogHead } from '../../../ui/layout/dialog-head';
import styles from './dialog.module.css';

interface Props {
  title: string;
  onClose(): void;
  /** Stays in view under what scrolls. */
  footer?: ReactNode;
  children: ReactNode;
}

/** Open for as long as it is rendered. A tap beside it doesn't close it, because it may hold a day's typing. */
export function Dialog({ title, onClose, footer, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    if (!dialog.current?.open) dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('section > * > textarea')?.focus();
    return () => opener?.focus({ preventScroll: true });
  }, []);

  return createPortal(
    <dialog ref={dialog} className={styles.dialog} aria-labelledby={titleId} onClose={onClose}>
      <DialogHead className={styles.head} {...{ titleId, title, onClose }} />
      {/* Focusable, so that the keyboard can scroll it. */}
      <section className={`stack ${styles.body}`} aria-labelledby={titleId} tabIndex={0}>
        {children}
      </section>
      {footer && <div className={styles.foot}>{footer}</div>}
    </dialog>,
    document.body,
  );
}
