import * as z from 'zod';
import { email, fault, requiredLine, tidyParagraphs } from '../fields';
import type { Calls } from './call';
import { listPage } from './shapes';

const contactMessage = z.object({
  _id: z.string(),
  name: z.string(),
  email: z.string(),
  message: z.string(),
  timestamp: z.iso.datetime(),
});
export type ContactMessage = z.output<typeof contactMessage>;

const message = z
  .string(fault('contact.message'))
  .transform(tidyParagraphs)
  .pipe(z.string().min(1, fault('contact.message')).max(5000, fault('contact.tooLong')));

export const contactCalls = {
  'POST /api/contact': {
    access: 'anyone',
    bare: true,
    status: 201,
    input: z.object({ name: requiredLine(100, 'address.name'), email, message }),
    answer: contactMessage.extend({ success: z.literal(true) }),
  },
  'GET /api/contact': { access: 'admin', bare: true, input: listPage, answer: z.array(contactMessage) },
  'GET /api/contact/count': { access: 'admin', input: z.object({}), answer: z.object({ count: z.number() }) },
} satisfies Calls;
