import { estimatesFor, formatDaySpan } from '@porunai/domain/delivery/estimates';
import { areaOf } from '@porunai/domain/delivery/zones';
import { localTime } from '@porunai/domain/time/india-time';
import type { Order } from '@porunai/domain/api/orders/order';
import type { OrderStatus } from '@porunai/domain/orders/statuses';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShop } from '../../../api/use-call';
import { t } from '../../../text/t';
import { statusName } from '../order-display';
import { orderOptionsText } from '../../../text/order-options-text';
import styles from './timeline.module.css';

const JOURNEY: OrderStatus[] = ['pending', 'processing', 'shipped', 'delivered'];

export function Timeline({ order }: { order: Order }): ReactNode {
  const steps: OrderStatus[] = order.status === 'cancelled' ? ['pending', 'cancelled'] : JOURNEY;
  const reached = steps.indexOf(order.status);
  const shop = useShop();
  const area = areaOf(order.isCollected ? 'collected' : order, shop.homeDistrict);
  const estimates = estimatesFor(order, area, shop, new Date());

  function timeOf(step: OrderStatus): string | undefined {
    const entry = order.history.findLast(
      ({ event, status }) => ['status', 'expired'].includes(event) && status === step,
    );
    const time = step === 'pending' ? order.createdAt : entry?.at;
    return time && localTime(time);
  }

  function estimateOf(step: OrderStatus): ReactNode {
    if (step !== 'shipped' && step !== 'delivered') return undefined;
    if (order.holdUntil || order.parcel || (order.isCollected && step === 'delivered')) return undefined;
    const days = estimates[step];
    if (!days) return t('order.late');
    return (
      <>
        {order.isCollected ? orderOptionsText('collected.estimate') : t(`order.estimate.${step}`)}{' '}
        <span className="figure">{formatDaySpan(days)}</span>
      </>
    );
  }

  return (
    <ol className={styles.timeline}>
      {steps.map((step, index) => {
        const time = index <= reached ? timeOf(step) : estimateOf(step);
        return (
          <li
            key={step}
            data-step={step}
            data-done={index <= reached}
            aria-current={index === reached && 'step'}
          >
            <i>{index <= reached && (step === 'cancelled' ? <X size={16} /> : <Check size={16} />)}</i>
            <strong>{step === 'pending' ? t('order.placed') : statusName(step, order)}</strong>
            {time && <span className="quiet">{time}</span>}
          </li>
        );
      })}
    </ol>
  );
}
