import type { Order } from '@porunai/domain/api/orders/order';
import { localTime } from '@porunai/domain/time/india-time';
import { formatRupees } from '@porunai/domain/money/paise';
import { isPaidLater } from '@porunai/domain/orders/statuses';
import { Check } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useShop } from '../../../api/use-call';
import { orderOptionsText } from '../../../text/order-options-text';
import { t } from '../../../text/t';
import { StillNotice } from '../../../ui/feedback/notice';
import { ButtonLink } from '../../../ui/forms/button';
import columns from '../../../ui/layout/columns.module.css';
import { PageHead } from '../../../ui/layout/page-head';
import { settleCart } from '../../checkout-session/unpaid-order';
import { CancelOrder, PaymentDue } from '../pay/payment-due';
import { BuyAgain } from '../buy-again';
import { useGatewayReturn, useOrderAccess } from '../order-access';
import { OrderDocuments } from '../documents/order-documents';
import { paidWith, PaymentBadge, moneyLines } from '../order-display';
import styles from './order-page.module.css';
import { BusinessCard, GiftCard, RecipientCard } from './order-parties';
import type { OrderPageState } from '../order-path';
import { OrderTabs } from './order-tabs';
import { DeliveryNotice, ProgressBadge } from '../delivery-status';
import { ReceiptButtons } from '../documents/receipt-buttons';
import { sellerLines } from '../documents/seller';
import { isSentInParts } from '../parcels';
import { OrderReviews } from '../reviews/order-reviews';
import { ParcelList } from './parcel-list';
import { RecipientParcels } from './recipient-parcels';
import { Support } from './support';
import { Timeline } from './timeline';
import { WantedDay } from './wanted-day';
import { TrackingLine } from './tracking-line';
import { WhatsAppNews } from './whatsapp-news';

function Letterhead(): ReactNode {
  const shop = useShop();
  return (
    <div className={styles.letterhead}>
      <strong>{shop.shopName}</strong>
      {sellerLines(shop).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}

function Thanks(): ReactNode {
  return (
    <div role="status" className={`${styles.thanks} ${styles.screenOnly}`}>
      <i>
        <Check size={26} />
      </i>
      <p>{t('order.thanks')}</p>
    </div>
  );
}

export function OrderView({ order, pageState }: { order: Order; pageState: OrderPageState }): ReactNode {
  const isNew = pageState.orderNumber === order.orderNumber && order.status === 'pending';
  const isConfirmed = order.paidAmount > 0 || order.total === 0 || isPaidLater(order);
  const { isByLink } = useOrderAccess();
  const { whatsapp } = useShop();
  const hasReturned = useGatewayReturn() === 'made';
  const isThanked = isConfirmed && (isNew || ((isByLink || hasReturned) && order.status === 'pending'));
  useEffect(() => settleCart(order), [order]);
  const back = { to: `/orders${pageState.listQuery ?? ''}`, text: t('orders.back') };
  return (
    <div className={`page stack ${styles.order}`}>
      <Letterhead />
      {isThanked && <Thanks />}
      <div>
        <PageHead
          title={t('order.title', { number: order.orderNumber })}
          back={isNew || isByLink ? undefined : back}
        />
        <p className={styles.placed}>
          {t('order.placedOn', { date: localTime(order.createdAt) })} <ProgressBadge order={order} />
        </p>
      </div>
      {isByLink && order.channel === 'web' && (
        <p className={`quiet ${styles.screenOnly}`}>{orderOptionsText('guest.keepLink')}</p>
      )}
      {order.history
        .filter(({ event }) => event === 'recall')
        .map(({ note = '' }) => (
          <StillNotice key={note} kind="error">
            {orderOptionsText('recall.notice', { batch: note })}
          </StillNotice>
        ))}
      <div className={columns.columns}>
        <div className="stack">
          <PaymentDue order={order} isNew={isNew} />
          {order.status === 'delivered' && <OrderReviews orderId={order._id} className={styles.screenOnly} />}
          <section className={`card stack ${styles.screenOnly}`}>
            <h2>{t('order.progress')}</h2>
            <DeliveryNotice order={order} />
            <Timeline order={order} />
            <WantedDay order={order} />
            {isSentInParts(order) ? (
              !order.recipientCount && <ParcelList order={order} />
            ) : (
              <TrackingLine of={order} />
            )}
          </section>
          <OrderTabs order={order} />
          {order.recipientCount && (
            <section className="card stack">
              <RecipientParcels order={order} />
            </section>
          )}
          <div className={styles.pair}>
            <RecipientCard order={order} />
            <GiftCard order={order} />
            <BusinessCard order={order} />
            <section className="card stack">
              <h2>{t('order.payment')}</h2>
              <p className={styles.paid}>
                <strong className="figure">{formatRupees(order.total)}</strong> <PaymentBadge order={order} />
              </p>
              <p>{paidWith(order)}</p>
              {moneyLines(order).map((line) => (
                <strong key={line}>{line}</strong>
              ))}
              <OrderDocuments order={order} />
            </section>
          </div>
        </div>
        <div className={`stack ${styles.screenOnly}`}>
          <div className={`card ${styles.actions}`}>
            {!isNew && !order.mayChoosePayment && <BuyAgain order={order} />}
            <ButtonLink variant={isNew && isConfirmed ? 'solid' : 'outline'} to="/shop">
              {t('checkout.continue')}
            </ButtonLink>
            <ReceiptButtons order={order} />
            {isNew && !isByLink && (
              <ButtonLink variant="plain" to="/orders">
                {t('order.viewAll')}
              </ButtonLink>
            )}
            <CancelOrder order={order} />
          </div>
          <Support orderNumber={order.orderNumber} />
          {whatsapp && <WhatsAppNews orderId={order._id} />}
        </div>
      </div>
    </div>
  );
}
