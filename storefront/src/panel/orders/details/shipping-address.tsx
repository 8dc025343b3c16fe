import { isInTheShop } from '@porunai/domain/orders/packing';
import { formatPhone } from '@porunai/domain/identity/phone';
import { useState, type ReactNode } from 'react';
import { call, type CallError } from '../../../api/client';
import { useShop } from '../../../api/use-call';
import { AddressForm } from '../../../features/address/address-form';
import type { AddressValues } from '../../../features/address/address-values';
import { Recipient } from '../../../features/orders/order-display';
import { Button, buttonClass } from '../../../ui/forms/button';
import { Notice } from '../../../ui/feedback/notice';
import { DialogButton } from '../../ui/dialogs/dialog-button';
import { BuyerDialog } from '../changes/buyer-dialog';
import { changesText } from '../changes/text';
import { hasAmounts } from '../../../features/orders/outline';
import type { OutlineProps } from '../order-props';
import styles from '../orders-page.module.css';
import { whereTo } from '../order-tags';
import { whatsAppLink } from '../private-link';
import { ordersText } from '../text';
import { detailsText } from './text';
import { useCan } from '../../api/use-can';

export function ShippingAddress({ order, report }: OutlineProps): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const can = useCan();
  const { userId: buyer, orderNumber: number, gift, business } = order;
  const greeting = ordersText('buyer.greeting', { shop: useShop().shopName, number });
  const isForAnother =
    order.gift || order.recipientCount || buyer.name !== order.name || buyer.phone !== order.phone;

  async function save(address: AddressValues): Promise<void> {
    const corrected = { id: order._id, address };
    await call('PUT /api/orders/:id/address', corrected).catch((refusal: CallError) => {
      const isLimit = ['NOT_DELIVERABLE', 'PIN_MISMATCH'].includes(refusal.failure?.code ?? '');
      if (!isLimit || !can('orders.manage')) throw refusal;
      if (!confirm(ordersText('address.anyway', { reason: refusal.message }))) throw refusal;
      return call('PUT /api/orders/:id/address', { ...corrected, despiteLimits: true });
    });
    await report('success', ordersText('address.saved', { number }));
    setEditing(false);
  }

  return (
    <>
      <h2>{order.isCollected || order.recipientCount ? whereTo(order) : detailsText('order.sendTo')}</h2>
      {isEditing ? (
        <>
          <p className="quiet">{ordersText('address.stays')}</p>
          <AddressForm from={order.shippingAddress} isAnothers save={save} />
        </>
      ) : order.isCollected ? (
        <p>
          <strong>{buyer.name}</strong> {formatPhone(buyer.phone)}
        </p>
      ) : (
        !order.recipientCount && <Recipient order={order} />
      )}
      {isForAnother && (
        <p className="quiet">
          {ordersText('buyer.is', {
            who: [buyer.name, formatPhone(buyer.phone), buyer.email].filter(Boolean).join(', '),
          })}
        </p>
      )}
      {gift && (
        <p className={styles.typed}>
          <strong>{ordersText(gift.note ? 'gift.note' : 'gift.noNote')}</strong>
          <br />
          {gift.note}
        </p>
      )}
      {business && (
        <p className={styles.typed}>
          <strong>{ordersText('business.billed')}</strong>
          {['', business.name, business.billingAddress, ordersText('business.gstin', business)].join('\n')}
        </p>
      )}
      {order.packing?.isLabelStale && <Notice kind="info">{ordersText('labels.staleWhy')}</Notice>}
      <div className={styles.buttons}>
        {(isEditing ||
          (can('orders.create') && isInTheShop(order) && !order.isCollected && !order.recipientCount)) && (
          <Button variant="plain" onClick={() => setEditing(!isEditing)}>
            {ordersText(isEditing ? 'cancel' : 'address.correct')}
          </Button>
        )}
        {can('orders.manage') && hasAmounts(order) && (
          <DialogButton label={changesText('buyer.open')}>
            {(onClose) => <BuyerDialog {...{ order, report, onClose }} />}
          </DialogButton>
        )}
        {buyer.phone && (
          <a
            className={buttonClass('plain')}
            href={whatsAppLink(buyer.phone, greeting)}
            target="_blank"
            rel="noreferrer"
          >
            {ordersText('buyer.whatsApp')}
          </a>
        )}
      </div>
    </>
  );
}
