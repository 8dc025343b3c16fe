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
import { linkTo } from '../links';
import type { OrderRow, SoldLine } from '../tables';
import { NEWS_WORDS, type NewsKey } from './buyer-words';
import { message, type Facts, type Happening, type Tracking, type Words } from './happening';

function word(key: NewsKey, values?: Values): string {
  return fill(NEWS_WORDS[language()][key], values);
}

/** A registered SMS template's variable holds 30 characters. */
function smsNews(headline: string, number: string | undefined): string {
  const tracked = number && word('shippedAs', { number });
  return tracked && tracked.length <= 30 ? tracked : headline;
}

function howToTrack({ number, courier, link }: Tracking): string {
  const given = courier ? word('detail.courier', { courier, number }) : word('detail.tracking', { number });
  return link ? `${given} ${word('detail.track', { link })}` : given;
}

function forBuyer(order: OrderRow, what: Happening, facts: Facts): Words | undefined {
  const values = {
    total: formatPaise(order.total),
    amount: formatPaise(facts.amount ?? 0),
    reference: facts.reference ?? '',
    time: order.hold_until ? localTime(isoTime(order.hold_until)) : '',
    day: order.dispatch_date ? formatDay(order.dispatch_date) : '',
  };
  const say = (headline: NewsKey, detail?: NewsKey): Words => [
    word(headline),
    detail ? word(detail, values) : '',
  ];
  const isPaid = order.payment_status === 'paid';

  switch (what) {
    case 'placed':
      if (isPaid) return say('confirmed', 'detail.received');
      if (order.payment_method === 'cod')
        return say('confirmed', order.is_collected ? 'detail.atShop' : 'detail.cash');
      return say('waiting', order.hold_until ? 'detail.held' : 'detail.pay');
    case 'paid':
      return say(order.payment_method === 'cod' ? 'paid' : 'confirmed', 'detail.received');
    case 'shipped':
      return [word('shipped'), facts.tracking ? howToTrack(facts.tracking) : ''];
    case 'delivered':
      return order.is_collected ? undefined : say('delivered');
    case 'redated':
      return say('redated', order.is_collected ? 'detail.ready' : 'detail.leaves');
    case 'reshipping':
      return say('reshipping', 'detail.reshipping');
    case 'reopened':
      return say('reopened', isPaid ? 'detail.preparing' : 'detail.unpaid');
    case 'cancelled':
      return say('cancelled', facts.amount ? 'detail.willRefund' : undefined);
    case 'expired':
      return say('expired', facts.provider === 'upi' ? 'detail.expiredUpi' : 'detail.expired');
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
    return word('line', { quantity, name: packName(shown.name, legiblePack(shown.weight)) });
  });
  const day = order.dispatch_date && word('detail.leaves', { day: formatDay(order.dispatch_date) });
  return [word('contents'), ...items, ...(day && !order.is_collected ? ['', day] : [])].join('\n');
}

async function write(order: OrderRow, what: Happening, facts: Facts, email?: string): Promise<void> {
  const [headline, detail = ''] = forBuyer(order, what, facts) ?? [];
  if (!headline || !(email ?? order.buyer_phone)) return;
  const news = message(
    word('subject', { shop: localShopName(), number: order.number, headline }),
    detail,
    linkTo(order),
  );
  if (email && facts.lines) news.text += `\n\n${contentsOf(order, facts.lines)}`;
  await queueMessage({
    ...news,
    ...(email ? { channel: 'mail', to: email } : { channel: 'sms', to: order.buyer_phone }),
    kind: `order-${what}`,
    variables: {
      order: order.number,
      news: smsNews(headline, what === 'shipped' ? facts.tracking?.number : undefined),
    },
  });
}

/** Tells the buyer, not the recipient, by mail or else by SMS, in the language they ordered in. */
export async function tellBuyer(order: OrderRow, what: Happening, facts: Facts): Promise<void> {
  const email = (deliveryOf('mail') && order.buyer_email) || undefined;
  await withLocale(email ? order.buyer_language : smsLanguage(order.buyer_language), () =>
    write(order, what, facts, email),
  );
}
