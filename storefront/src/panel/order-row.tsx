import { formatIndiaTime } from '@porunai/domain/india-time';
import { formatRupees } from '@porunai/domain/money';
import { formatPhone } from '@porunai/domain/phone';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { itemsInBrief, paidWith, PaymentBadge, Recipient, StatusBadge } from '../features/orders/order-facts';
import { t } from '../text/t';
import { Bill } from '../ui/bill';
import { MoneyForms } from './money-forms';
import styles from './orders-page.module.css';
import { StatusForm, type OrderProps } from './status-form';
import { panelText } from './text';

export const COLUMNS = ['number', 'date', 'buyer', 'items', 'total', 'payment', 'status'] as const;

function Details({ order, report }: OrderProps): ReactNode {
  return (
    <div className={styles.details}>
      <section className="stack">
        <h2>{panelText('orders.items')}</h2>
        <Bill of={order} />
        <p className="quiet">{paidWith(order)}</p>
        <MoneyForms order={order} report={report} />
      </section>
      <section className="stack">
        <h2>{panelText('order.sendTo')}</h2>
        <Recipient order={order} />
        <h2>{panelText('order.history')}</h2>
        <ol>
          {order.history.map(({ event, status, note = '', at }, index) => (
            <li key={index} className={styles.event}>
              {panelText(`history.${event}`, { status: t(`status.${status}`), note })}
              <span className="quiet">{formatIndiaTime(at)}</span>
            </li>
          ))}
        </ol>
      </section>
      <section className="stack">
        <h2>{panelText('order.change')}</h2>
        <StatusForm key={order.history.length} order={order} report={report} />
      </section>
    </div>
  );
}

export function OrderRow({ order, report }: OrderProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const cells: Record<(typeof COLUMNS)[number], ReactNode> = {
    number: (
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <ChevronRight size={18} />
        {order.orderNumber}
      </button>
    ),
    date: formatIndiaTime(order.createdAt),
    buyer: (
      <>
        <strong>{order.userId.name}</strong>{' '}
        <span className="quiet figure">{formatPhone(order.userId.phone)}</span>
      </>
    ),
    items: itemsInBrief(order),
    total: <strong className="figure">{formatRupees(order.total)}</strong>,
    payment: (
      <>
        <PaymentBadge order={order} />
        {order.owedAmount > 0 && (
          <p className="figure">{panelText('money.owed', { amount: formatRupees(order.owedAmount) })}</p>
        )}
      </>
    ),
    status: <StatusBadge order={order} />,
  };

  return (
    <tbody>
      <tr className={styles.summary}>
        {COLUMNS.map((column) => (
          <td key={column} data-column={column}>
            {cells[column]}
          </td>
        ))}
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={COLUMNS.length}>
            <Details order={order} report={report} />
          </td>
        </tr>
      )}
    </tbody>
  );
}
