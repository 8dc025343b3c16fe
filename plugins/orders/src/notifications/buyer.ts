import { localShopName } from '@porunai/kit/config/settings';
import { withLocale } from '@porunai/kit/http/locale';
import { deliveryOf, queueMessage, smsLanguage } from '@porunai/messages/service';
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

async function write(
  loaded: NotifiedOrder,
  event: NotificationEvent,
  details: EventDetails,
  email?: string,
): Promise<void> {
  const { order } = loaded;
  const [headline, detail = ''] = contentFor(loaded, event, details) ?? [];
  if (!headline || !(email ?? order.buyer_phone)) return;
  const content = message(
    template('subject', { shop: localShopName(), number: order.number, headline }),
    detail,
    linkTo(order),
  );
  if (email && (event === 'placed' || event === 'changed')) content.text += `\n\n${contentsOf(loaded)}`;
  const isWhole = event === 'shipped' && order.status === 'shipped';
  await queueMessage({
    ...content,
    ...(email ? { channel: 'mail', to: email } : { channel: 'sms', to: order.buyer_phone }),
    kind: `order-${event}`,
    variables: {
      order: order.number,
      news: smsHeadline(
        headline,
        isWhole ? shipmentRowOf(loaded, details.parcelId)?.tracking_number : undefined,
      ),
    },
  });
}

/** Tells the buyer, not the recipient, by mail or else by SMS, in the language they ordered in. */
export async function notifyBuyer(
  loaded: NotifiedOrder,
  event: NotificationEvent,
  details: EventDetails,
): Promise<void> {
  const { buyer_email, buyer_language } = loaded.order;
  const email = (deliveryOf('mail') && buyer_email) || undefined;
  await withLocale(email ? buyer_language : smsLanguage(buyer_language), () =>
    write(loaded, event, details, email),
  );
}
