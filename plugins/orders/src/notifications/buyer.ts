import { language } from '@porunai/domain/i18n/locale';
import { localShopName } from '@porunai/kit/config/settings';
import { withLocale } from '@porunai/kit/http/locale';
import { deliveryOf, smsLanguage, type Message } from '@porunai/messages/service';
import { shipmentRowOf } from '../lifecycle/load';
import { linkTo } from '../queries/links';
import { contentFor, contentsOf } from './buyer-content';
import { template } from './buyer-templates';
import { message, type EventDetails, type NotificationEvent, type NotifiedOrder } from './events';

/** A registered SMS template's variable holds 30 characters. */
function smsHeadline(headline: string, number: string | null | undefined): string {
  const tracked = number && template('shippedAs', { number });
  return tracked && tracked.length <= 30 ? tracked : headline;
}

function write(
  loaded: NotifiedOrder,
  event: NotificationEvent,
  details: EventDetails,
  email?: string,
): Message | undefined {
  const { order } = loaded;
  const [headline, detail = ''] = contentFor(loaded, event, details) ?? [];
  if (!headline || !(email ?? order.buyer_phone)) return undefined;
  const content = message(
    template('subject', { shop: localShopName(), number: order.number, headline }),
    detail,
    linkTo(order),
  );
  if (email && (event === 'placed' || event === 'changed')) content.text += `\n\n${contentsOf(loaded)}`;
  const isWhole = event === 'shipped' && order.status === 'shipped';
  return {
    ...content,
    ...(email ? { channel: 'mail', to: email } : { channel: 'sms', to: order.buyer_phone }),
    kind: `order-${event}`,
    variables: {
      order: order.number,
      news: smsHeadline(
        headline,
        isWhole ? shipmentRowOf(loaded, details.parcelId)?.tracking_number : undefined,
      ),
      language: language(),
    },
  };
}

/** For the buyer, not the recipient, by mail or else by SMS, in the language they ordered in. */
export function messageToBuyer(
  loaded: NotifiedOrder,
  event: NotificationEvent,
  details: EventDetails,
): Message | undefined {
  const { buyer_email, buyer_language } = loaded.order;
  const email = (deliveryOf('mail') && buyer_email) || undefined;
  return withLocale(email ? buyer_language : smsLanguage(buyer_language), () =>
    write(loaded, event, details, email),
  );
}
