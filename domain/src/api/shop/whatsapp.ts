import * as z from 'zod';
import type { Calls } from '../call';
import { byId } from '../shapes';

const newsOfOrder = {
  access: 'buyer',
  permission: 'orders.create',
  input: byId,
  answer: z
    .object({ isOn: z.boolean(), phone: z.string().nullable() })
    .describe(
      '`phone` is where the news would go. It is null if the shop has no WhatsApp, or the order no ' +
        'buyer’s phone.',
    ),
} as const;

const word = z.string().max(1000).catch('');

export const whatsAppCalls = {
  'GET /api/orders/:id/whatsapp': { summary: 'See whether an order’s news goes to WhatsApp', ...newsOfOrder },
  'POST /api/orders/:id/whatsapp': { summary: 'Agree to an order’s news on WhatsApp', ...newsOfOrder },
  'DELETE /api/orders/:id/whatsapp': { summary: 'Stop an order’s news on WhatsApp', ...newsOfOrder },
  'GET /api/whatsapp/webhook': {
    summary: 'Answer Meta’s check of the webhook',
    description: 'Meta asks this once, when the webhook’s address is saved.',
    access: 'anyone',
    givesText: true,
    input: z.object({ 'hub.verify_token': word, 'hub.challenge': word }),
    answer: z.string(),
  },
  'POST /api/whatsapp/webhook': {
    summary: 'Receive WhatsApp’s reports and replies',
    headers: { 'X-Hub-Signature-256': 'sha256= and the HMAC of the body, by WHATSAPP_APP_SECRET.' },
    access: 'anyone',
    takesSignedBody: true,
    takesBatches: true,
    input: z.object({ body: z.string() }),
    answer: z.object({ success: z.literal(true) }),
  },
} satisfies Calls;
