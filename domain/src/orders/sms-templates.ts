/**
 * An Indian SMS has no free text. Its words are registered as a template, whose variables each hold letters and digits
 * or a link. These are the templates for news of an order or a pack, with their variables. docs/operate/sms.md has their words.
 */
export const SMS_TEMPLATES = {
  waiting: ['order', 'link'],
  confirmed: ['order', 'link'],
  paid: ['order', 'link'],
  checkPayment: ['order', 'link'],
  changed: ['order', 'link'],
  shipped: ['order', 'link'],
  tracking: ['order', 'tracking', 'link'],
  ready: ['order', 'link'],
  delivered: ['order'],
  cancelled: ['order', 'link'],
  expired: ['order', 'link'],
  refunded: ['order', 'link'],
  update: ['order', 'link'],
  review: ['order', 'link'],
  backInStock: ['link'],
} as const;

export type SmsTemplate = keyof typeof SMS_TEMPLATES;

export function isSmsTemplate(name: string): name is SmsTemplate {
  return Object.hasOwn(SMS_TEMPLATES, name);
}

/** Whether a variable that is registered as alphanumeric can hold this. */
export function isAlphanumeric(value: string): boolean {
  return /^[a-z0-9]{1,40}$/i.test(value);
}
