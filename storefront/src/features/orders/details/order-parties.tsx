import type { Order } from '@porunai/domain/api/orders/order';
import type { ReactNode } from 'react';
import { CollectionPoint } from '../../address/collection-point';
import { Recipient, recipientTitle } from '../order-display';
import styles from './order-page.module.css';
import { orderOptionsText } from '../../../text/order-options-text';

export function RecipientCard({ order }: { order: Order }): ReactNode {
  if (order.recipientCount) return null;
  return (
    <section className="card stack">
      <h2>{recipientTitle(order)}</h2>
      {order.isCollected && <CollectionPoint />}
      <Recipient order={order} />
    </section>
  );
}

export function GiftCard({ order: { gift, userId: buyer } }: { order: Order }): ReactNode {
  if (!gift) return null;
  return (
    <section className="card stack">
      <h2>{orderOptionsText('gift.title')}</h2>
      <div>
        {gift.note && <p className={styles.lines}>{gift.note}</p>}
        {buyer.name && <p className="quiet">{orderOptionsText('gift.from', { name: buyer.name })}</p>}
      </div>
    </section>
  );
}

export function BusinessCard({ order: { business } }: { order: Order }): ReactNode {
  if (!business) return null;
  return (
    <section className="card stack">
      <h2>{orderOptionsText('business.title')}</h2>
      <address>
        <strong>{business.name}</strong>
        <p className={styles.lines}>{business.billingAddress}</p>
        <p>{orderOptionsText('business.number', { gstin: business.gstin })}</p>
      </address>
    </section>
  );
}
