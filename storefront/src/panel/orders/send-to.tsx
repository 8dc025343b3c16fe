import { mayChangeAddress } from '@porunai/domain/packing';
import { formatPhone } from '@porunai/domain/phone';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { useShop } from '../../api/use-call';
import { AddressForm } from '../../features/account/address-form';
import type { Place } from '../../features/checkout/place';
import { Recipient } from '../../features/orders/order-facts';
import { Button, buttonClass } from '../../ui/button';
import { Notice } from '../../ui/notice';
import styles from '../orders-page.module.css';
import type { OrderProps } from '../status-form';
import { panelText } from '../text';
import { words } from './text';

export function SendTo({ order, report }: OrderProps): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const { userId: buyer, orderNumber: number } = order;
  const greeting = words('buyer.greeting', { shop: useShop().shopName, number });
  const chat = `https://wa.me/${buyer.phone.replace(/\D/g, '')}?text=${encodeURIComponent(greeting)}`;
  const isForAnother = buyer.name !== order.name || buyer.phone !== order.phone;

  async function save(address: Place): Promise<void> {
    await call('PUT /api/orders/:id/address', { id: order._id, address });
    await report('success', words('address.saved', { number }));
    setEditing(false);
  }

  return (
    <>
      <h2>{panelText('order.sendTo')}</h2>
      {isEditing ? (
        <>
          <p className="quiet">{words('address.stays')}</p>
          <AddressForm from={order.shippingAddress} isAnothers save={save} />
        </>
      ) : (
        <Recipient order={order} />
      )}
      {isForAnother && (
        <p className="quiet">
          {words('buyer.is', {
            who: [buyer.name, formatPhone(buyer.phone), buyer.email].filter(Boolean).join(', '),
          })}
        </p>
      )}
      {order.packing?.isLabelStale && <Notice kind="info">{words('labels.staleWhy')}</Notice>}
      <div className={styles.buttons}>
        {(isEditing || mayChangeAddress(order)) && (
          <Button look="plain" onClick={() => setEditing(!isEditing)}>
            {words(isEditing ? 'cancel' : 'address.correct')}
          </Button>
        )}
        <a className={buttonClass('plain')} href={chat} target="_blank" rel="noreferrer">
          {words('buyer.whatsApp')}
        </a>
      </div>
    </>
  );
}
