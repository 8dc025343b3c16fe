import { formatIndiaTime } from '@porunai/domain/india-time';
import type { Order } from '@porunai/domain/api/orders';
import type { OrderStatus } from '@porunai/domain/order-life';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../text/t';
import styles from './order-page.module.css';

const JOURNEY: OrderStatus[] = ['pending', 'processing', 'shipped', 'delivered'];

export function Timeline({ order }: { order: Order }): ReactNode {
  const steps: OrderStatus[] = order.status === 'cancelled' ? ['pending', 'cancelled'] : JOURNEY;
  const reached = steps.indexOf(order.status);
  const timeOf = (step: OrderStatus): string | undefined =>
    step === 'pending'
      ? order.createdAt
      : order.history.findLast((entry) => entry.event === 'status' && entry.status === step)?.at;

  return (
    <ol className={styles.timeline}>
      {steps.map((step, index) => {
        const time = index <= reached && timeOf(step);
        return (
          <li
            key={step}
            data-step={step}
            data-done={index <= reached}
            aria-current={index === reached && 'step'}
          >
            <i>{index <= reached && (step === 'cancelled' ? <X size={16} /> : <Check size={16} />)}</i>
            <strong>{t(step === 'pending' ? 'order.placed' : `status.${step}`)}</strong>
            {time && <span className="quiet">{formatIndiaTime(time)}</span>}
          </li>
        );
      })}
    </ol>
  );
}
