import { contentsText } from '@porunai/domain/catalogue/box';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { formatDay, formatDaySpan } from '@porunai/domain/delivery/estimates';
import { groupBy } from '@porunai/domain/group-by';
import { language } from '@porunai/domain/i18n/locale';
import { contentIn } from '@porunai/domain/i18n/tamil/content-fields';
import type { Values } from '@porunai/domain/i18n/template';
import { formatPaise } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import {
  amountAskedOf,
  balanceDueOf,
  isConfirmed,
  netPaidOf,
  overpaidOf,
  refundDueOf,
} from '@porunai/domain/orders/balance';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { hasRecipients } from '@porunai/domain/orders/recipients/parts';
import {
  orderedQuantity,
  refundedQuantity,
  sentParcels,
  unitsToSend,
  type LineQuantity,
} from '@porunai/domain/orders/units';
import { localTime } from '@porunai/domain/time/india-time';
import { settings } from '@porunai/kit/config/settings';
import { isoTime } from '@porunai/kit/db/database';
import { servedBox } from '../boxes/contents';
import { arrivalOf, lateArrivalOf, leavingDayOf } from '../freshness/arrival';
import { lineRowOf, shipmentRowOf } from '../lifecycle/load';
import { lineName, localLine } from '../queries/line-names';
import { trackingOf } from '../queries/parcel-views';
import { template, type TemplateKey } from './buyer-templates';
import type { EventDetails, NotificationEvent, NotifiedOrder } from './events';

// Each sentence is chosen by the order's state, so that none says what isn't so for this order.

type Sentence = TemplateKey | false | undefined;

function listed(loaded: NotifiedOrder, units: LineQuantity[]): string[] {
  const named = units
    .filter(({ quantity }) => quantity > 0)
    .map(({ lineId, quantity }) => {
      const row = lineRowOf(loaded, lineId);
      const [{ name, weight }, { contents }] = [localLine(row), servedBox(row)];
      const pack = packName(name, legiblePack(weight));
      return {
        lineId,
        quantity,
        name: contents ? template('box', { name: pack, contents: contentsText(contents) }) : pack,
      };
    });
  // Each recipient has lines of their own, and the buyer wants their sum.
  const alike = groupBy(named, ({ lineId, name }) => (hasRecipients(loaded.state) ? name : lineId));
  return [...alike.values()].map((all) =>
    template('line', { quantity: sumOf(all, ({ quantity }) => quantity), name: all[0].name }),
  );
}

function arrivalText(loaded: NotifiedOrder, parcelId?: string): string {
  const days = arrivalOf(loaded, shipmentRowOf(loaded, parcelId));
  return days ? formatDaySpan(days) : '';
}

function aboutMissedDay(loaded: NotifiedOrder): Sentence {
  return Boolean(lateArrivalOf(loaded)) && 'detail.missesDay';
}

/** What was ordered, for the end of a mail. Only a confirmed order is promised a day. */
export function contentsOf(loaded: NotifiedOrder): string {
  const { order, state } = loaded;
  const units = state.lines.map((line) => ({
    lineId: line.id,
    quantity: orderedQuantity(line) - refundedQuantity(state, line),
  }));
  const day = isConfirmed(state) && order.status === 'pending' && leavingDayOf(order);
  const leaves = day
    ? ['', template(order.is_collected ? 'detail.ready' : 'detail.leaves', { day: formatDay(day) })]
    : [];
  const arrives =
    day && !order.is_collected ? [template('detail.arrives', { arrival: arrivalText(loaded) })] : [];
  const asked =
    day && order.arrive_by
      ? [template(aboutMissedDay(loaded) || 'detail.wantedBy', { wanted: formatDay(order.arrive_by) })]
      : [];
  return [template('contents'), ...listed(loaded, units), ...leaves, ...arrives, ...asked].join('\n');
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

function collectionPoint(): Values {
  const { address, collectHours } = contentIn(language(), settings());
  const inSentence = (text: string): string => text.replace(/,?\s*\n/g, ', ').replace(/\.$/, '');
  return { address: inSentence(address), hours: inSentence(collectHours) };
}

function valuesOf(loaded: NotifiedOrder, details: EventDetails): Values {
  const { order, state } = loaded;
  const parcel = state.parcels.find(({ id }) => id === details.parcelId);
  const {
    trackingNumber = '',
    courier = '',
    trackingUrl = '',
  } = trackingOf(shipmentRowOf(loaded, details.parcelId));
  return {
    total: formatPaise(order.total),
    amount: formatPaise(details.amount ?? netPaidOf(state)),
    balance: formatPaise(balanceDueOf(state)),
    asked: formatPaise(amountAskedOf(state)),
    owed: formatPaise(order.status === 'cancelled' ? refundDueOf(state) : overpaidOf(state)),
    cash: formatPaise(Math.min(parcel?.cashToCollect ?? 0, balanceDueOf(state))),
    reference: details.reference ?? '',
    batch: details.recalled?.code ?? '',
    recalled: details.recalled?.packs.map(lineName).join(', ') ?? '',
    time: order.hold_until ? localTime(isoTime(order.hold_until)) : '',
    day: order.dispatch_date ? formatDay(order.dispatch_date) : '',
    arrival: arrivalText(loaded, details.parcelId),
    wanted: order.arrive_by ? formatDay(order.arrive_by) : '',
    due: order.due_date ? formatDay(order.due_date) : '',
    recipient: (loaded.recipients[(parcel?.recipient ?? 0) - 1] ?? order).recipient_name,
    ...(order.is_collected && collectionPoint()),
    packs: listed(loaded, parcel?.lines ?? []).join(', '),
    number: trackingNumber,
    courier,
    link: trackingUrl,
  };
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
function sentencesFor(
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

export function contentFor(
  loaded: NotifiedOrder,
  event: NotificationEvent,
  details: EventDetails,
): { key: TemplateKey; headline: string; detail: string } | undefined {
  const [headline, ...sentences] = sentencesFor(loaded, event, details) ?? [];
  if (!headline) return undefined;
  const values = valuesOf(loaded, details);
  return {
    key: headline,
    headline: template(headline, values),
    detail: sentences.flatMap((key) => (key ? template(key, values) : [])).join(' '),
  };
}
