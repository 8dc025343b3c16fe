import * as z from 'zod';
import type { Calls } from '../call';
import { byId } from '../shapes';

const newsOfOrder = {
  access: 'buyer',
  permission: 'orders.create',
  input: byId,
  answer: z.object({
    isOn: z.boolean(),
    phone: z
      .string()
      .nullable()
      .describe(
        'Where the news would go. Null if the shop has no WhatsApp, or the order has no buyer’s phone.',
      ),
  }),
} as const;

const word = z.string().max(1000).catch('');

export const whatsAppCalls = {
  'GET /api/orders/:id/whatsapp': { summary: 'See whether an order’s news goes to WhatsApp', ...newsOfOrder },
  'POST /api/orders/:id/whatsapp': {
    summary: 'Agree to an order’s news on WhatsApp',
    refusals: ['403 NOT_OFFERED'],
    ...newsOfOrder,
  },
  'DELETE /api/orders/:id/whatsapp': { summary: 'Stop an order’s news on WhatsApp', ...newsOfOrder },
  'GET /api/whatsapp/webhook': {
    summary: 'Answer Meta’s check of the webhook',
    description:
      'Meta asks once, when the address is saved. If `hub.verify_token` is `WHATSAPP_VERIFY_TOKEN`, it ' +
      'gets `hub.challenge` back.',
    refusals: ['403 WRONG_SECRET'],
    access: 'anyone',
    givesText: true,
    input: z.object({ 'hub.verify_token': word, 'hub.challenge': word }),
    answer: z.string(),
  },
  'POST /api/whatsapp/webhook': {
    summary: 'Receive WhatsApp’s reports and replies',
    refusals: ['403 WRONG_SIGNATURE'],
    headers: {
      'X-Hub-Signature-256': '`sha256=` and the HMAC-SHA256 of the body by `WHATSAPP_APP_SECRET`, in hex.',
    },
    access: 'anyone',
    takesSignedBody: true,
    takesBatches: true,
    input: z.object({ body: z.string() }),
    answer: z.object({ success: z.literal(true) }),
  },
} satisfies Calls;
