import type { Order } from '@porunai/domain/api/orders/order';
import type { ReactNode } from 'react';
import { t } from '../../../text/t';
import { BillLines, BillTotals } from '../../../ui/display/bill';
import { Tabs } from '../../../ui/layout/tabs';
import { RefundedPacks } from '../order-display';
import { itemsTogether } from '../parcels';
import styles from './order-page.module.css';

export function OrderTabs({ order }: { order: Order }): ReactNode {
  return (
    <div className={`card ${styles.contents}`}>
      <Tabs
        label={t('order.contents')}
        tabs={[
          [t('order.items'), <BillLines items={itemsTogether(order)} below={RefundedPacks} />],
          [t('totals.title'), <BillTotals of={order} />],
        ]}
      />
    </div>
  );
}
