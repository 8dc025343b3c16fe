import type { Order } from '@porunai/domain/api/orders/order';
import { hasForeignLetters } from '@porunai/domain/i18n/scripts';
import { formatRupees } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { permissionToSet } from '@porunai/domain/staff/status-permissions';
import type { ReactNode } from 'react';
import { call } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { useShop } from '../../../api/use-call';
import { OrderDocuments } from '../../../features/orders/documents/order-documents';
import { moneyLines, paidWith, RefundedPacks } from '../../../features/orders/order-display';
import { ParcelList } from '../../../features/orders/details/parcel-list';
import { RecipientParcels } from '../../../features/orders/details/recipient-parcels';
import { hasPacksToSend, isSentInParts, itemsTogether } from '../../../features/orders/parcels';
import { TrackingLine } from '../../../features/orders/details/tracking-line';
import { Bill } from '../../../ui/display/bill';
import { Button } from '../../../ui/forms/button';
import { ErrorNotice, Notice } from '../../../ui/feedback/notice';
import { hasAmounts } from '../../../features/orders/outline';
import type { OrderProps, OutlineProps } from '../order-props';
import { RefusalWarning } from '../order-tags';
import { PaymentActions } from '../payments/payment-actions';
import styles from '../orders-page.module.css';
import { paymentsText } from '../payments/text';
import { StatusForm } from './status-form';
import { BlockBuyer } from './block-buyer';
import { BuyerWhatsApp } from './buyer-whatsapp';
import { NewLink } from './new-link';
import { DispatchForm } from './dispatch-form';
import { NoteForm } from './note-form';
import { OrderHistory } from './order-history';
import { DialogButton } from '../../ui/dialogs/dialog-button';
import { BatchesToTake } from '../batches/batches-to-take';
import { OrderWarnings } from '../batches/order-warnings';
import { ChangeDialog } from '../changes/change-dialog';
import { changesText } from '../changes/text';
import { ReportParcel, SettleParcel } from '../parcels/outcome-forms';
import { ParcelActions } from '../parcels/parcel-actions';
import { SendDialog } from '../parcels/send-dialog';
import { parcelText } from '../parcels/text';
import { TermsDialog } from '../payments/terms-dialog';
import { PrivateLink } from '../private-link';
import { RecordPayment } from '../payments/record-payment';
import { ShippingAddress } from './shipping-address';
import { ordersText } from '../text';
import { detailsText } from './text';
import { useCan } from '../../api/use-can';
import { itemName } from '../../../features/orders/item-name';
import { AddDialog } from '../recipients/add-dialog';
import { RecipientActions } from '../recipients/recipient-actions';
import { manyText } from '../recipients/text';

/** Settles a cancelled order of which some money, such as the delivery fee, is not to go back. */
function KeepRest({ order, report }: OrderProps): ReactNode {
  const { error, run } = useAction();
  const rest = order.refundableAmount;
  if (order.status !== 'cancelled' || rest === 0 || order.packing?.keepsRest) return null;

  const facts = { amount: formatRupees(rest), number: order.orderNumber };
  async function keep(): Promise<void> {
    if (!confirm(ordersText('rest.confirm', facts))) return;
    await call('POST /api/orders/:id/keep-rest', { id: order._id, amount: rest });
    await report('success', ordersText('rest.kept', facts));
  }
  return (
    <div>
      <Button variant="plain" onClick={() => run(keep)}>
        {ordersText('rest.keep', facts)}
      </Button>
      <ErrorNotice error={error} />
    </div>
  );
}

function howPaid(order: Order): string {
  const unrefunded = order.creditNotes.find(({ cause }) => cause === 'unpaid');
  if (unrefunded && order.paidAmount === 0)
    return paymentsText('money.noRefund', { number: unrefunded.number });
  if (order.paymentProvider === 'shop' && order.paidAmount === 0) return paymentsText('money.unchosen');
  return order.isCollected && order.paymentMethod === 'cod' ? ordersText('kind.payAtShop') : paidWith(order);
}

function SendPartButton(props: OutlineProps): ReactNode {
  const { order } = props;
  const can = useCan();
  const toSend = sumOf(order.items, ({ quantityToSend }) => quantityToSend);
  if (toSend <= 1 || order.recipientCount || !can(permissionToSet(order, 'shipped'))) return null;
  return (
    <DialogButton label={parcelText('send.open')}>
      {(onClose) => <SendDialog {...props} onClose={onClose} />}
    </DialogButton>
  );
}

function PacksAndMoney(props: OrderProps): ReactNode {
  const { order } = props;
  const can = useCan();
  return (
    <>
      <Bill of={{ ...order, items: itemsTogether(order) }} below={RefundedPacks} />
      {order.discountTotal > 0 && order.discountReason && (
        <p className="quiet">{changesText('discount.is', { reason: order.discountReason })}</p>
      )}
      {order.balanceDue > 0 && moneyLines(order).map((line) => <strong key={line}>{line}</strong>)}
      <p className="quiet">{howPaid(order)}</p>
      <OrderDocuments order={order} />
      <div className={styles.buttons}>
        {can('orders.create') && isInTheShop(order) && !order.recipientCount && (
          <DialogButton label={changesText('change.open')}>
            {(onClose) => <ChangeDialog {...props} onClose={onClose} />}
          </DialogButton>
        )}
        {can('orders.create') && order.recipientCount && order.status !== 'cancelled' && (
          <DialogButton label={manyText('add')}>
            {(onClose) => <AddDialog {...props} onClose={onClose} />}
          </DialogButton>
        )}
        <SendPartButton {...props} />
        {can('orders.manage') && order.balanceDue > 0 && (
          <DialogButton label={paymentsText('terms.open')}>
            {(onClose) => <TermsDialog {...props} onClose={onClose} />}
          </DialogButton>
        )}
      </div>
      <PaymentActions {...props} />
      {can('payments.record') && <RecordPayment {...props} />}
      {can('payments.refund') && <KeepRest {...props} />}
    </>
  );
}

/** A pack that was refunded before it left must not be packed, so while some are to send, only those are listed. */
function PacksAlone(props: OutlineProps): ReactNode {
  const { order } = props;
  const count = hasPacksToSend(order) ? 'quantityToSend' : 'quantity';
  return (
    <>
      <ul>
        {itemsTogether(order)
          .filter((item) => item[count] > 0)
          .map((item) => (
            <li key={item.lineId}>{`${item[count]} × ${itemName(item)}`}</li>
          ))}
      </ul>
      {order.cashToCollect && (
        <strong>{detailsText('order.cash', { amount: formatRupees(order.cashToCollect) })}</strong>
      )}
      <div className={styles.buttons}>
        <SendPartButton {...props} />
      </div>
    </>
  );
}

export function OrderDetails(props: OutlineProps): ReactNode {
  const { order, report } = props;
  const can = useCan();
  const { whatsapp } = useShop();
  const whole: OrderProps | undefined = hasAmounts(order) ? { order, report } : undefined;
  return (
    <div className={styles.details}>
      {whole && can('orders.manage') && <SettleParcel {...whole} />}
      <section className="stack">
        <h2>{ordersText('orders.items')}</h2>
        {whole ? <PacksAndMoney {...whole} /> : <PacksAlone {...props} />}
        {can('orders.ship') && isInTheShop(order) && (
          <BatchesToTake
            orderId={order._id}
            version={order.history.length}
            onChanged={() => report('success', detailsText('order.batchRecorded'))}
          />
        )}
      </section>
      <section className="stack">
        <ShippingAddress {...props} />
        <RefusalWarning count={order.refusedParcels} />
        {isInTheShop(order) && hasForeignLetters(Object.values(order.shippingAddress).join()) && (
          <Notice kind="info">{detailsText('order.foreignLetters')}</Notice>
        )}
        {whole && can('customers.manage') && <BlockBuyer {...whole} />}
        {whole && <PrivateLink order={whole.order} />}
        {whole && can('orders.manage') && <NewLink {...whole} />}
        {whatsapp && can('orders.create') && <BuyerWhatsApp key={order.userId.phone} orderId={order._id} />}
        <h2>{detailsText('order.history')}</h2>
        <OrderHistory order={order} />
      </section>
      <section className="stack">
        <OrderWarnings {...props} />
        {can('orders.update') && !order.isClosed && <StatusForm {...props} />}
        {isSentInParts(order) ? (
          !order.recipientCount && (
            <ParcelList
              order={order}
              below={(parcel) => can('orders.ship') && <ParcelActions {...props} parcel={parcel} />}
            />
          )
        ) : (
          <>
            <TrackingLine of={order} />
            <ReportParcel {...props} />
          </>
        )}
        {can('orders.create') && <DispatchForm {...props} />}
        {can('orders.update') ? (
          <NoteForm {...props} />
        ) : (
          order.packing?.note && <p className={styles.typed}>{order.packing.note}</p>
        )}
      </section>
      {order.recipientCount && (
        <section className={`stack ${styles.wide}`}>
          <RecipientParcels
            order={order}
            below={(parcel) => <RecipientActions {...props} parcel={parcel} />}
          />
        </section>
      )}
    </div>
  );
}
