import { language } from '@porunai/domain/i18n/locale';
import { isAlphanumeric, SMS_TEMPLATES, type SmsTemplate } from '@porunai/domain/orders/sms-templates';
import { templateIdOf, type OrderSms } from '@porunai/messages/service';
import { shipmentRowOf } from '../lifecycle/load';
import { smsLinkTo } from '../queries/links';
import type { TemplateKey } from './buyer-templates';
import type { EventDetails, NotifiedOrder } from './events';

/** By the news's headline. Each template must be registered, so rare news shares `update`, and its link tells the rest. */
const TEMPLATES: Partial<Record<TemplateKey, SmsTemplate>> = {
  waiting: 'waiting',
  confirmed: 'confirmed',
  paid: 'paid',
  partPaid: 'paid',
  toCheck: 'checkPayment',
  changed: 'changed',
  redated: 'changed',
  restRedated: 'changed',
  parcelRedated: 'changed',
  shipped: 'shipped',
  partShipped: 'shipped',
  ready: 'ready',
  partReady: 'ready',
  delivered: 'delivered',
  partDelivered: 'delivered',
  cancelled: 'cancelled',
  expired: 'expired',
  refunded: 'refunded',
  toReview: 'review',
};

export function smsFor(loaded: NotifiedOrder, headline: TemplateKey, { parcelId }: EventDetails): OrderSms {
  const usual = TEMPLATES[headline] ?? 'update';
  const tracking = (usual === 'shipped' && shipmentRowOf(loaded, parcelId)?.tracking_number) || '';
  const isTracked = isAlphanumeric(tracking) && templateIdOf({ template: 'tracking', language: language() });
  const template = isTracked ? 'tracking' : usual;
  const values = { order: loaded.order.number, tracking, link: smsLinkTo(loaded.order) };
  const variables = Object.fromEntries(SMS_TEMPLATES[template].map((name) => [name, values[name]]));
  return { template, variables, language: language() };
}
