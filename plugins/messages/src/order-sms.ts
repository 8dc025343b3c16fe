import type { Language } from '@porunai/domain/i18n/locale';
import type { SmsTemplate } from '@porunai/domain/orders/sms-templates';
import { environment } from '@porunai/kit/config/environment';

/** News of an order, or a code that WhatsApp failed to bring, as MSG91 is given it. */
export interface OrderSms {
  template: SmsTemplate | 'code';
  variables: Record<string, string>;
  language: Language;
}

/** MSG91's id for a template. It is the English one unless the shop has registered it in Tamil. */
export function templateIdOf({ template, language }: Omit<OrderSms, 'variables'>): string | undefined {
  const { msg91 } = environment();
  if (template === 'code') return (language === 'ta' && msg91?.tamil.code) || msg91?.codeTemplate;
  return (language === 'ta' && msg91?.tamil.orders[template]) || msg91?.orderTemplates[template];
}

/** For a shop that means to send news by SMS, but has only a template that carries a sentence. */
export function templateWarning(): string | undefined {
  if (!environment().msg91?.needsOrderTemplates) return undefined;
  return 'No news of orders is sent by SMS, because MSG91_ORDER_TEMPLATE is no longer used: a template cannot carry a sentence. Register the texts in docs/operate/sms.md and set MSG91_ORDER_TEMPLATES. Until then, each SMS waits under Undelivered mail.';
}
