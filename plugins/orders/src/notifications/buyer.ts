import { localPack } from '@porunai/catalogue/service';
import { formatDay } from '@porunai/domain/delivery/estimates';
import { localTime } from '@porunai/domain/time/india-time';
import { language } from '@porunai/domain/i18n/locale';
import { formatPaise } from '@porunai/domain/money/paise';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { fill, type Values } from '@porunai/domain/i18n/template';
import { isoTime } from '@porunai/kit/db/database';
import { localShopName } from '@porunai/kit/config/settings';
import { withLocale } from '@porunai/kit/http/locale';
import { deliveryOf, queueMessage, smsLanguage } from '@porunai/messages/service';
import { linkTo } from '../queries/links';
import type { OrderRow, SoldLine } from '../tables';
import { BUYER_TEMPLATES, type TemplateKey } from './buyer-templates';
import { message, type EventDetails, type NotificationEvent, type Tracking, type Content } from './events';

function template(key: TemplateKey, values?: Values): string {
  return fill(BUYER_TEMPLATES[language()][key], values);
}

/** A registered SMS template's variable holds 30 characters. */
function smsHeadline(headline: string, number: string | undefined): string {
  const tracked = number && template('shippedAs', { number });
  return tracked && tracked.length <= 30 ? tracked : headline;
}

function howToTrack({ number, courier, link }: Tracking): string {
  const given = courier
    ? template('detail.courier', { courier, number })
    : template('detail.tracking', { number });
  return link ? `${given} ${template('detail.track', { link })}` : given;
}

function forBuyer(order: OrderRow, event: NotificationEvent, details: EventDetails): Content | undefined {
  const values = {
    total: formatPaise(order.total),
    amount: formatPaise(details.amount ?? 0),
    reference: details.reference ?? '',
    time: order.hold_until ? localTime(isoTime(order.hold_until)) : '',
    day: order.dispatch_date ? formatDay(order.dispatch_date) : '',
  };
  const say = (headline: TemplateKey, detail?: TemplateKey): Content => [
    template(headline),
    detail ? template(detail, values) : '',
  ];
  const isPaid = order.payment_status === 'paid';

  switch (event) {
    case 'placed':
      if (isPaid) return say('confirmed', 'detail.received');
      if (order.payment_method === 'cod')
        return say('confirmed', order.is_collected ? 'detail.atShop' : 'detail.cash');
      return say('waiting', order.hold_until ? 'detail.held' : 'detail.pay');
    case 'paid':
      return say(order.payment_method === 'cod' ? 'paid' : 'confirmed', 'detail.received');
    case 'shipped':
      return [template('shipped'), details.tracking ? howToTrack(details.tracking) : ''];
    case 'delivered':
      return order.is_collected ? undefined : say('delivered');
    case 'redated':
      return say('redated', order.is_collected ? 'detail.ready' : 'detail.leaves');
    case 'reshipping':
      return say('reshipping', 'detail.reshipping');
    case 'reopened':
      return say('reopened', isPaid ? 'detail.preparing' : 'detail.unpaid');
    case 'cancelled':
      return say('cancelled', details.amount ? 'detail.willRefund' : undefined);
    case 'expired':
      return say('expired', details.provider === 'upi' ? 'detail.expiredUpi' : 'detail.expired');
    case 'paymentReturned':
      return say('refundComing', order.status === 'cancelled' ? 'detail.late' : 'detail.second');
    case 'refunded':
      return say('refunded', 'detail.refunded');
    case 'restKept':
      return say('settled', 'detail.kept');
    case 'referenceRefused':
      return say('toCheck', 'detail.noPayment');
    case 'referenceGiven':
    case 'refundRefused':
      return undefined;
  }
}

function contentsOf(order: OrderRow, sold: SoldLine[]): string {
  const items = sold.map(({ sku, name, name_ta, pack, quantity }) => {
    const shown = localPack({ sku, name, nameTa: name_ta, label: pack });
    return template('line', { quantity, name: packName(shown.name, legiblePack(shown.weight)) });
  });
  const day = order.dispatch_date && template('detail.leaves', { day: formatDay(order.dispatch_date) });
  return [template('contents'), ...items, ...(day && !order.is_collected ? ['', day] : [])].join('\n');
}

async function write(
  order: OrderRow,
  event: NotificationEvent,
  details: EventDetails,
  email?: string,
): Promise<void> {
  const [headline, detail = ''] = forBuyer(order, event, details) ?? [];
  if (!headline || !(email ?? order.buyer_phone)) return;
  const content = message(
    template('subject', { shop: localShopName(), number: order.number, headline }),
    detail,
    linkTo(order),
  );
  if (email && details.lines) content.text += `\n\n${contentsOf(order, details.lines)}`;
  await queueMessage({
    ...content,
    ...(email ? { channel: 'mail', to: email } : { channel: 'sms', to: order.buyer_phone }),
    kind: `order-${event}`,
    variables: {
      order: order.number,
      news: smsHeadline(headline, event === 'shipped' ? details.tracking?.number : undefined),
    },
  });
}

/** Tells the buyer, not the recipient, by mail or else by SMS, in the language they ordered in. */
export async function notifyBuyer(
  order: OrderRow,
  event: NotificationEvent,
  details: EventDetails,
): Promise<void> {
  const email = (deliveryOf('mail') && order.buyer_email) || undefined;
  await withLocale(email ? order.buyer_language : smsLanguage(order.buyer_language), () =>
    write(order, event, details, email),
  );
}
