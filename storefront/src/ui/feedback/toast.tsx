import { useEffect, useState, type ReactNode } from 'react';
import { StillNotice, type NoticeKind } from './notice';
import styles from './notice.module.css';

export interface ToastMessage {
  kind: NoticeKind;
  text: string;
  seconds: number;
}

interface Props {
  message: ToastMessage | null;
  /** Called with null when its time is up. */
  setMessage(message: null): void;
}

/** A notice that floats over the page and goes away by itself. */
export function Toast({ message, setMessage }: Props): ReactNode {
  useEffect(() => {
    if (!message) return undefined;
    const timer = setTimeout(() => setMessage(null), message.seconds * 1000);
    return () => clearTimeout(timer);
  }, [message, setMessage]);

  return (
    <div className={styles.toast} aria-live="polite">
      {message && <StillNotice kind={message.kind}>{message.text}</StillNotice>}
    </div>
  );
}

/** Gives what to render, and how to show a message in it. */
export function useToast(seconds: number): [ReactNode, (kind: NoticeKind, text: string) => void] {
  const [message, setMessage] = useState<ToastMessage | null>(null);
  return [<Toast {...{ message, setMessage }} />, (kind, text) => setMessage({ kind, text, seconds })];
}
