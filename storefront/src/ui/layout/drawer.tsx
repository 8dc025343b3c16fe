import { useEffect, useId, useRef, type ReactNode } from 'react';
import { DialogHead } from './dialog-head';
import styles from './drawer.module.css';

interface Props {
  title: string;
  isOpen: boolean;
  onClose(): void;
  /** For a short choice: it rises from the foot of a phone, and stands in the middle of a wide screen. */
  isAtBottom?: boolean;
  /** Stays in view under what scrolls. */
  footer?: ReactNode;
  children: ReactNode;
}

/** A sheet that slides in from the side, over a dimmed page. The browser keeps the focus in it, and gives it back. */
export function Drawer({ title, isOpen, onClose, isAtBottom, footer, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    if (isOpen) dialog.current?.showModal();
    else dialog.current?.close();
  }, [isOpen]);

  return (
    <dialog
      ref={dialog}
      className={`${styles.drawer} ${isAtBottom ? styles.atBottom : ''}`}
      aria-labelledby={isOpen ? titleId : undefined}
      onClose={(event) => {
        // React would pass it on to a dialog that this one was opened from.
        event.stopPropagation();
        onClose();
      }}
      // Its content fills it, so only a tap on the backdrop lands on the dialog itself.
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      {isOpen && (
        <div className={styles.sheet}>
          <DialogHead className={styles.head} {...{ titleId, title, onClose }} />
          <div className={styles.body}>{children}</div>
          {footer && <div className={styles.foot}>{footer}</div>}
        </div>
      )}
    </dialog>
  );
}
