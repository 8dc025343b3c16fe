import type { ReactNode } from 'react';
import { useShop } from '../../api/use-call';
import { orderOptionsText } from '../../text/order-options-text';

/** Where and when an order is collected. */
export function CollectionPoint(): ReactNode {
  const { shopName, address, collectHours: hours } = useShop();
  return (
    <div>
      <strong>{shopName}</strong>
      {address.split('\n').map((line, at) => (
        <p key={at}>{line}</p>
      ))}
      {hours && <p className="quiet">{orderOptionsText('way.hours', { hours })}</p>}
    </div>
  );
}
