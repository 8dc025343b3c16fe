import * as z from 'zod';
import {
  email,
  errorKey,
  line,
  optional,
  requiredLine,
  tidyParagraphs,
  yesOrNo,
} from '../../validation/fields';
import type { Calls } from '../call';
import { byId, listPage } from '../shapes';

const contactMessage = z.object({
  _id: z.string(),
  name: z.string(),
  email: z.string(),
  message: z.string(),
  timestamp: z.iso.datetime(),
});
export type ContactMessage = z.output<typeof contactMessage>;

const receivedMessage = contactMessage.extend({ isRead: z.boolean() });
export type ReceivedMessage = z.output<typeof receivedMessage>;

const filters = z.object({ search: optional(line(254)), unread: optional(z.enum(['true', 'false'])) });
export type MessageFilters = z.output<typeof filters>;

const count = z.object({ count: z.number() });

const message = z
  .string(errorKey('contact.message'))
  .transform(tidyParagraphs)
  .pipe(z.string().min(1, errorKey('contact.message')).max(5000, errorKey('contact.tooLong')));

export const contactCalls = {
  'POST /api/contact': {
    summary: 'Write to the shop',
    description: 'The message is also mailed to the shop’s contact address, or else to the admin.',
    access: 'anyone',
    bare: true,
    status: 201,
    input: z.object({ name: requiredLine(100, 'address.name'), email, message }),
    answer: contactMessage.extend({ success: z.literal(true) }),
  },
  'GET /api/contact': {
    summary: 'List contact messages',
    description: 'Newest first.',
    access: 'staff',
    permission: 'customers.manage',
    bare: true,
    input: listPage.extend(filters.shape),
    answer: z.array(receivedMessage),
  },
  'GET /api/contact/count': {
    summary: 'Count contact messages',
    access: 'staff',
    permission: 'customers.manage',
    input: filters,
    answer: count,
  },
  'PATCH /api/contact/:id': {
    summary: 'Mark a message as read or unread',
    access: 'staff',
    permission: 'customers.manage',
    input: byId.extend({ isRead: yesOrNo }),
    answer: receivedMessage,
  },
  'POST /api/contact/:id/read-all': {
    summary: 'Mark messages as read',
    description:
      'Marks this message and all before it, so one that came while the admin was reading stays unread.',
    access: 'staff',
    permission: 'customers.manage',
    input: byId,
    answer: count,
  },
} satisfies Calls;
