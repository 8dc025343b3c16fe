/**
 * The templates for news of an order. Each takes the order's number and the news's details, and has a button to the
 * order. docs/operate/whatsapp.md has their words.
 */
export const WHATSAPP_ORDER_TEMPLATES = [
  'order_waiting',
  'order_confirmed',
  'order_shipped',
  'order_ready',
  'order_delivered',
  'order_cancelled',
  'order_review',
  'order_update',
] as const;

/** An authentication template, whose words are Meta's own. */
export const WHATSAPP_CODE_TEMPLATE = 'sign_in_code';

export type WhatsAppOrderTemplate = (typeof WHATSAPP_ORDER_TEMPLATES)[number];
export type WhatsAppTemplate = WhatsAppOrderTemplate | typeof WHATSAPP_CODE_TEMPLATE;
