import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { t } from '../../text/t';
import { Kolam } from '../../ui/theme/kolam';
import styles from './checkout-page.module.css';

export function ProcessingOverlay(): ReactNode {
  return createPortal(
    <div role="status" className={styles.overlay}>
      <Kolam size={64} />
      {t('checkout.processing')}
    </div>,
    document.body,
  );
}
