import type { Order } from '@porunai/domain/api/orders/order';
import { formatRupees } from '@porunai/domain/money/paise';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../../../api/download';
import { useAction } from '../../../api/use-action';
import { Button } from '../../../ui/forms/button';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { paymentText } from '../../../text/payment-text';
import { t } from '../../../text/t';
import { useOrderAccess } from '../order-access';
import styles from './order-documents.module.css';

/** An order's invoices, credit notes and receipts, each to download. */
export function OrderDocuments({ order }: { order: Order }): ReactNode {
  const { isBusy, error, run } = useAction();
  const { headers } = useOrderAccess();
  const { _id: id, invoices, payments } = order;
  // The invoice of an order that was paid in one go says all that a receipt would.
  const receipts =
    payments.length === 1 && payments[0]?.amount === (invoices[0] ?? order).total ? [] : payments;
  if (invoices.length + receipts.length === 0) return null;
  const button = (key: string, label: string, save: () => Promise<void>): ReactNode => (
    <Button key={key} variant="plain" aria-disabled={isBusy} onClick={() => run(save)}>
      <Download size={18} />
      {label}
    </Button>
  );
  return (
    <div className={styles.documents}>
      {invoices.map(({ _id: invoiceId, number }) =>
        button(invoiceId, paymentText('invoice', { number }), () =>
          download('GET /api/orders/:id/invoices/:invoiceId', { id, invoiceId }, { headers }),
        ),
      )}
      {receipts.map(({ _id: paymentId, method, amount }) =>
        button(
          paymentId,
          paymentText('receipt', { method: t(`method.${method}`), amount: formatRupees(amount) }),
          () => download('GET /api/orders/:id/payments/:paymentId/receipt', { id, paymentId }, { headers }),
        ),
      )}
      {order.creditNotes.map(({ _id: noteId, number, amount }) =>
        button(noteId, paymentText('creditNote', { number, amount: formatRupees(amount) }), () =>
          download('GET /api/orders/:id/credit-notes/:noteId', { id, noteId }, { headers }),
        ),
      )}
      <ErrorNotice error={error} />
    </div>
  );
}
