import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import { useEffect, useRef, type ReactNode, type Ref } from 'react';
import { hasRecentAction } from '../../browser/recent-action';
import styles from './notice.module.css';
import { reveal } from './reveal';

export type NoticeKind = 'success' | 'error' | 'info';

const ICONS = { success: CircleCheck, error: CircleAlert, info: Info };

interface Props {
  kind: NoticeKind;
  children: ReactNode;
}

/** A notice that never moves the page or the focus. */
export function StillNotice({ kind, children, ref }: Props & { ref?: Ref<HTMLDivElement> }): ReactNode {
  const Icon = ICONS[kind];
  return (
    <div
      ref={ref}
      role={kind === 'error' ? 'alert' : 'status'}
      className={`${styles.notice} ${styles[kind]}`}
    >
      <Icon size={20} />
      <div>{children}</div>
    </div>
  );
}

/**
 * An error or a success that comes of a form or of `useAction` brings itself into view. `isOutcome` asks the same for any other.
 * A notice that is simply part of the page stays where it is.
 */
export function Notice({ isOutcome, ...props }: Props & { isOutcome?: boolean }): ReactNode {
  const notice = useRef<HTMLDivElement>(null);
  const said = useRef('');
  useEffect(() => {
    if (!notice.current || notice.current.textContent === said.current) return;
    said.current = notice.current.textContent;
    if (isOutcome ?? (props.kind !== 'info' && hasRecentAction())) reveal(notice.current);
  });
  return <StillNotice ref={notice} {...props} />;
}

/** Why a call failed, if it did. */
export function ErrorNotice({ error }: { error: Error | null | undefined }): ReactNode {
  return error && <Notice kind="error">{error.message}</Notice>;
}
