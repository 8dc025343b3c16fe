import * as z from 'zod';
import type { Calls } from '../call';

export const smsCalls = {
  'GET /api/o': {
    summary: 'Open an order’s link from an SMS',
    description: 'It leads to the order’s page, which checks who may see it.',
    access: 'anyone',
    bare: true,
    status: 303,
    input: z.object({
      k: z
        .string()
        .regex(/^[a-z0-9-]{1,100}$/)
        .catch(''),
    }),
    answer: z.object({ location: z.string() }),
  },
  'POST /api/msg91/reports/:secret': {
    summary: 'Receive MSG91’s delivery reports',
    description:
      'MSG91 signs nothing, so `secret` is `MSG91_WEBHOOK_SECRET`. The body is JSON or a form. One that ' +
      'is no report gives 400.',
    refusals: ['400 WRONG_SECRET'],
    access: 'anyone',
    takesSignedBody: true,
    input: z.object({ secret: z.string(), body: z.string() }),
    answer: z.object({ success: z.literal(true) }),
  },
} satisfies Calls;
