import type { Order } from '@porunai/domain/api/orders/order';
import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../api/use-action';
import { useShop } from '../../../api/use-call';
import { t } from '../../../text/t';
import { Button } from '../../../ui/forms/button';
import { Notice } from '../../../ui/feedback/notice';
import { downloadInvoice } from './download-invoice';
import { useOrderAccess } from '../order-access';

export function ReceiptButtons({ order }: { order: Order }): ReactNode {
  const shop = useShop();
  const { headers } = useOrderAccess();
  const { isBusy, error, run } = useAction();
  return (
    <>
      <Button
        variant="outline"
        aria-disabled={isBusy}
        onClick={() => run(() => downloadInvoice(order, shop, headers))}
      >
        <Download size={18} />
        {t(isBusy ? 'order.downloading' : 'order.download')}
      </Button>
      {error && <Notice kind="error">{t('order.downloadFailed')}</Notice>}
      <Button variant="outline" onClick={() => window.print()}>
        <Printer size={18} />
        {t('order.print')}
      </Button>
    </>
  );
}
