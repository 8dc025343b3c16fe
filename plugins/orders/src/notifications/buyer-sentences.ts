import {
  amountAskedOf,
  balanceDueOf,
  isConfirmed,
  overpaidOf,
  refundDueOf,
} from '@porunai/domain/orders/balance';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { hasRecipients } from '@porunai/domain/orders/recipients/parts';
import { sentParcels, unitsToSend } from '@porunai/domain/orders/units';
import { settings } from '@porunai/kit/config/settings';
import { lateArrivalOf } from '../freshness/arrival';
import { shipmentRowOf } from '../lifecycle/load';
import { trackingOf } from '../queries/parcel-views';
import type { TemplateKey } from './buyer-templates';
import type { EventDetails, NotificationEvent, NotifiedOrder } from './events';

// Each sentence is chosen by the order's state, so that none says what isn't so for this order.

type Sentence = TemplateKey | false | undefined;

export function aboutMissedDay(loaded: NotifiedOrder): Sentence {
  return Boolean(lateArrivalOf(loaded)) && 'detail.missesDay';
}

/** What is left for the buyer to do about money. It may lead into the link, so it comes last. */
function aboutBalance({ order, state, payments }: NotifiedOrder): Sentence {
  const balance = balanceDueOf(state);
  if (balance === 0 || payments?.claim) return undefined;
  if (state.isCashOnDelivery) return order.is_collected ? 'detail.atShop' : 'detail.cash';
  if (amountAskedOf(state) < balance) return 'detail.advance';
  if (order.due_date) return 'detail.dueBy';
  if (order.hold_until && !isConfirmed(state)) return 'detail.held';
  return state.paid > 0 ? 'detail.balance' : 'detail.pay';
}

function aboutShipping(loaded: NotifiedOrder, { parcelId }: EventDetails): [TemplateKey, ...Sentence[]] {
  const { order, state } = loaded;
  const isPart = unitsToSend(state).length > 0;
  if (hasRecipients(state))
    return [
      isPart ? 'partShipped' : 'shipped',
      balanceDueOf(state) > 0 && (order.due_date ? 'detail.dueByPlain' : 'detail.unpaid'),
      'detail.eachParcel',
    ];
  const packs = (isPart || sentParcels(state).length > 1) && 'detail.parcelHas';
  const rest = isPart && 'detail.restFollows';
  if (order.is_collected)
    return [
      isPart ? 'partReady' : 'ready',
      packs && 'detail.readyPacks',
      isPart && 'detail.restLater',
      Boolean(settings().address) && 'detail.collectAt',
      Boolean(settings().collectHours) && 'detail.collectHours',
      aboutBalance(loaded),
    ];

  const { trackingNumber, courier, trackingUrl } = trackingOf(shipmentRowOf(loaded, parcelId));
  const hasCash = state.parcels.some(({ id, cashToCollect }) => id === parcelId && cashToCollect > 0);
  const owing = state.isCashOnDelivery
    ? hasCash && 'detail.parcelCash'
    : order.due_date
      ? 'detail.dueByPlain'
      : 'detail.unpaid';
  return [
    isPart ? 'partShipped' : 'shipped',
    order.gift_note !== null && 'detail.giftOnItsWay',
    packs,
    'detail.arrives',
    aboutMissedDay(loaded),
    rest,
    balanceDueOf(state) > 0 && owing,
    Boolean(trackingNumber) && (courier ? 'detail.courier' : 'detail.tracking'),
    Boolean(trackingUrl) && 'detail.track',
  ];
}

/** A headline and its sentences, or nothing where the buyer needn't hear. */
export function sentencesFor(
  loaded: NotifiedOrder,
  event: NotificationEvent,
  details: EventDetails,
): [TemplateKey, ...Sentence[]] | undefined {
  const { order, state } = loaded;
  const balance = aboutBalance(loaded);
  const isGift = order.gift_note !== null;
  const isOneGift = isGift && !hasRecipients(state);
  switch (event) {
    case 'placed':
      return [isConfirmed(state) ? 'confirmed' : 'waiting', state.paid > 0 && 'detail.received', balance];
    case 'paid':
      return [
        details.wasConfirmed ? (balanceDueOf(state) > 0 ? 'partPaid' : 'paid') : 'confirmed',
        'detail.received',
        balance,
      ];
    case 'changed':
      return ['changed', 'detail.newTotal', overpaidOf(state) > 0 && 'detail.willRefund', balance];
    case 'credited':
      return ['changed', 'detail.credited', overpaidOf(state) > 0 && 'detail.willRefund', balance];
    case 'shipped':
      return aboutShipping(loaded, details);
    case 'delivered':
      if (order.is_collected) return undefined;
      if (order.status !== 'delivered') return ['partDelivered', 'detail.parcelHad'];
      return ['delivered', isOneGift && 'detail.giftDelivered'];
    case 'redated':
      return [
        sentParcels(state).length > 0 ? 'restRedated' : 'redated',
        order.is_collected ? 'detail.ready' : 'detail.leaves',
        !order.is_collected && 'detail.arrives',
        aboutMissedDay(loaded),
      ];
    case 'parcelRedated':
      return ['parcelRedated', 'detail.parcelLeaves', 'detail.arrives', aboutMissedDay(loaded)];
    case 'reshipping':
      if (order.is_collected) return ['readyAgain', 'detail.readyAgain'];
      return ['reshipping', isGift ? 'detail.giftReshipping' : 'detail.reshipping'];
    case 'reopened':
      return [
        'reopened',
        isConfirmed(state) && isInTheShop(order) && 'detail.preparing',
        aboutMissedDay(loaded),
        balance,
      ];
    case 'cancelled':
      return ['cancelled', refundDueOf(state) > 0 && 'detail.willRefund'];
    case 'expired':
      return ['expired', loaded.payments?.provider === 'upi' ? 'detail.expiredUpi' : 'detail.expired'];
    case 'paymentReturned':
      return ['refundComing', order.status === 'cancelled' ? 'detail.late' : 'detail.tooMuch'];
    case 'refunded':
      return ['refunded', 'detail.refunded', !details.isByHand && 'detail.bankDays'];
    case 'refundReturned':
      return ['refundDelayed', 'detail.refundReturned'];
    case 'restKept':
      return ['settled', 'detail.kept'];
    case 'referenceRefused':
      return ['toCheck', 'detail.noPayment'];
    case 'recall':
      return [
        'recall',
        'detail.recall',
        (isGift || order.recipient_count > 0) && 'detail.recallGift',
        'detail.recallHelp',
      ];
    case 'newLink':
      return ['newLink', 'detail.newLink'];
    case 'reviewRequest':
      return ['toReview', isOneGift ? 'detail.giftReview' : 'detail.review'];
    case 'referenceGiven':
    case 'refundRefused':
      return undefined;
  }
}
