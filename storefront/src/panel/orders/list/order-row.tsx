import type { OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { formatRupees } from '@porunai/domain/money/paise';
import { hasLeftTheShop, isPaidAtTheDoor } from '@porunai/domain/orders/statuses';
import { ChevronRight, Printer } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { itemsInBrief, PaymentBadge, StatusBadge } from '../../../features/orders/order-display';
import { t } from '../../../text/t';
import { OrderDetails } from '../details/order-details';
import { hasAmounts } from '../../../features/orders/outline';
import type { OutlineProps } from '../order-props';
import { BuyerTags, DispatchTag } from '../order-tags';
import { parcelText } from '../parcels/text';
import { paymentsText } from '../payments/text';
import styles from './table.module.css';
import { ordersText } from '../text';
import { Checkbox } from '../../ui/checkbox';
import { briefOf } from './use-order-list';
import type { Selection } from './use-selection';
import { useCan } from '../../api/use-can';

const COLUMNS = ['number', 'date', 'buyer', 'items', 'total', 'payment', 'status'] as const;
type ColumnName = (typeof COLUMNS)[number];

export function useColumns(): ColumnName[] {
  const can = useCan();
  return COLUMNS.filter((column) => column !== 'total' || can('orders.readAmounts'));
}

function Progress({
  order: { status, packing, packed, trackingNumber, parcel },
}: {
  order: OrderOutline;
}): ReactNode {
  if (parcel) return <small data-stale={!parcel.closedAs}>{parcelText(`was.${parcel.outcome}`)}</small>;
  if (hasLeftTheShop(status)) return trackingNumber && <small>{trackingNumber}</small>;
  if (packed === 'changed' || (packed && !packing?.isLabelStale))
    return <small data-stale={packed === 'changed'}>{ordersText(`packed.${packed}`)}</small>;
  if (!packing?.printedAt) return null;
  return (
    <small data-stale={packing.isLabelStale}>
      <Printer size={14} />
      {ordersText(packing.isLabelStale ? 'labels.stale' : 'labels.printed')}
    </small>
  );
}

export function OrderRow({
  order,
  report,
  selection,
  opened,
}: OutlineProps & { selection: Selection; opened: Set<string> }): ReactNode {
  const { _id: id, userId: buyer, packing } = order;
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (isOpen) opened.add(id);
    return () => void opened.delete(id);
  }, [isOpen, opened, id]);

  const columns = useColumns();
  const whole = hasAmounts(order) ? order : undefined;
  const isSelected = selection.has(id);
  const cells: Record<ColumnName, ReactNode> = {
    number: (
      <div>
        <Checkbox
          checked={isSelected}
          disabled={selection.isFull && !isSelected}
          onChange={(checked) => selection.set([briefOf(order)], checked)}
        >
          <span className="unseen">{ordersText('select.one', { number: order.orderNumber })}</span>
        </Checkbox>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {order.orderNumber}
          <ChevronRight size={16} />
        </button>
      </div>
    ),
    date: (
      <>
        {formatIndiaTime(order.createdAt)} {whole?.invoiceNumber && <small>{whole.invoiceNumber}</small>}
      </>
    ),
    buyer: (
      <>
        <strong>{buyer.name}</strong>
        <BuyerTags order={order} />
      </>
    ),
    items: (
      <>
        {itemsInBrief(order)}
        {packing?.note && <small className={styles.note}>{packing.note}</small>}
      </>
    ),
    total: whole && <strong className="figure">{formatRupees(whole.total)}</strong>,
    payment: (
      <>
        <PaymentBadge order={order} />
        {isPaidAtTheDoor(order) && (
          <small>{order.isCollected ? ordersText('kind.payAtShop') : t('method.cod')}</small>
        )}
        {whole && whole.paymentStatus === 'part_paid' && (
          <small>{paymentsText('money.due', { amount: formatRupees(whole.balanceDue) })}</small>
        )}
        {whole && whole.owedAmount > 0 && (
          <small>{paymentsText('money.owed', { amount: formatRupees(whole.owedAmount) })}</small>
        )}
      </>
    ),
    status: (
      <>
        <StatusBadge order={order} />
        <DispatchTag order={order} />
        <Progress order={order} />
      </>
    ),
  };

  return (
    <tbody data-selected={isSelected}>
      <tr className={styles.summary} data-status={order.status}>
        {columns.map((column) => (
          <td key={column} data-column={column}>
            {cells[column]}
          </td>
        ))}
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={columns.length}>
            <OrderDetails order={order} report={report} />
          </td>
        </tr>
      )}
    </tbody>
  );
}
