import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './notice.module.css';

export type NoticeKind = 'success' | 'error' | 'info';

const ICONS = { success: CircleCheck, error: CircleAlert, info: Info };

export function Notice({ kind, children }: { kind: NoticeKind; children: ReactNode }): ReactNode {
  const Icon = ICONS[kind];
  return (
    <div role={kind === 'error' ? 'alert' : 'status'} className={`${styles.notice} ${styles[kind]}`}>
      <Icon size={20} />
      <div>{children}</div>
    </div>
  );
}

/** Why a call failed, if it did. */
export function ErrorNotice({ error }: { error: Error | null | undefined }): ReactNode {
  return error && <Notice kind="error">{error.message}</Notice>;
}
