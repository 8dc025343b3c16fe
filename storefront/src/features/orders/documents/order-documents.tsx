import type { Order } from '@porunai/domain/api/orders/order';
import { formatRupees } from '@porunai/domain/money/paise';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../../../api/download';
import { useAction } from '../../../api/use-action';
import { Button } from '../../../ui/forms/button';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { paymentText } from '../../../text/payment-text';
import { useOrderAccess } from '../order-access';
import styles from './order-documents.module.css';

/** An order's invoice and credit notes, each to download. */
export function OrderDocuments({ order }: { order: Order }): ReactNode {
  const { isBusy, error, run } = useAction();
  const { headers } = useOrderAccess();
  const { _id: id, invoiceNumber } = order;
  if (!invoiceNumber) return null;
  const button = (label: string, save: () => Promise<void>): ReactNode => (
    <Button key={label} variant="plain" aria-disabled={isBusy} onClick={() => run(save)}>
      <Download size={18} />
      {label}
    </Button>
  );
  return (
    <div className={styles.documents}>
      {button(paymentText('invoice', { number: invoiceNumber }), () =>
        download('GET /api/orders/:id/invoice', { id }, { headers }),
      )}
      {order.creditNotes.map(({ _id: noteId, number, amount }) =>
        button(paymentText('creditNote', { number, amount: formatRupees(amount) }), () =>
          download('GET /api/orders/:id/credit-notes/:noteId', { id, noteId }, { headers }),
        ),
      )}
      <ErrorNotice error={error} />
    </div>
  );
}
