import type { Order } from '@porunai/domain/api/orders/order';
import type { ReactNode } from 'react';
import { t } from '../../text/t';
import { Button } from '../../ui/forms/button';
import { useBuyAgain } from './use-buy-again';

export function BuyAgain({ order, variant }: { order: Order; variant?: 'outline' }): ReactNode {
  const { isBusy, buyAgain } = useBuyAgain(order);
  return (
    <Button
      variant={variant}
      aria-label={t('orders.againOf', { number: order.orderNumber })}
      aria-disabled={isBusy}
      onClick={buyAgain}
    >
      {t('orders.again')}
    </Button>
  );
}
