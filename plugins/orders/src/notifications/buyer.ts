import { localShopName } from '@porunai/kit/config/settings';
import { withLocale } from '@porunai/kit/http/locale';
import { deliveryOf, type Message } from '@porunai/messages/service';
import { linkTo } from '../queries/links';
import { contentFor, contentsOf } from './buyer-content';
import { smsFor } from './buyer-sms';
import { template } from './buyer-templates';
import { onWhatsApp, wantsWhatsApp } from './buyer-whatsapp';
import { message, type EventDetails, type NotificationEvent, type NotifiedOrder } from './events';

function write(
  loaded: NotifiedOrder,
  event: NotificationEvent,
  details: EventDetails,
  isByWhatsApp: boolean,
): Message | undefined {
  const { order } = loaded;
  const email = (deliveryOf('mail') && order.buyer_email) || undefined;
  const news = contentFor(loaded, event, details);
  if (!news || !(email ?? order.buyer_phone)) return undefined;
  const content = message(
    template('subject', { shop: localShopName(), number: order.number, headline: news.headline }),
    news.detail,
    linkTo(order),
  );
  if (email && (event === 'placed' || event === 'changed')) content.text += `\n\n${contentsOf(loaded)}`;
  const usual: Message = {
    ...content,
    ...(email
      ? { channel: 'mail', to: email }
      : { channel: 'sms', to: order.buyer_phone, sms: smsFor(loaded, news.key, details) }),
    kind: `order-${event}`,
  };
  return isByWhatsApp ? onWhatsApp(order, news, usual) : usual;
}

/** For the buyer, not the recipient, in the language they ordered in: on WhatsApp if they agreed, else by mail, else by SMS. */
export async function messageToBuyer(
  loaded: NotifiedOrder,
  event: NotificationEvent,
  details: EventDetails,
): Promise<Message | undefined> {
  const isByWhatsApp = !details.withoutWhatsApp && (await wantsWhatsApp(loaded.order));
  return withLocale(loaded.order.buyer_language, () => write(loaded, event, details, isByWhatsApp));
}
