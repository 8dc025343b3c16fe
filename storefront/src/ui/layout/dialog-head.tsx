import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../text/t';
import styles from './dialog-head.module.css';

interface Props {
  /** By which the dialog names itself. */
  titleId: string;
  title: string;
  className: string | undefined;
  onClose(): void;
}

/** The title of a drawer or a dialog, and the button that closes it. */
export function DialogHead({ titleId, title, className, onClose }: Props): ReactNode {
  return (
    <div className={`${styles.head} ${className}`}>
      <h2 id={titleId}>{title}</h2>
      <button type="button" aria-label={t('page.close')} onClick={onClose}>
        <X size={22} />
      </button>
    </div>
  );
}
