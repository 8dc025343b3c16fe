import * as z from 'zod';
import {
  CUSTOMER_SORTS,
  distinctTags,
  MAX_CUSTOMER_NOTE,
  MAX_TAG_LENGTH,
  MAX_TAGS,
} from '../../identity/customers';
import { errorKey, line, optional, paragraphs, yesOrNo } from '../../validation/fields';
import type { Calls } from '../call';
import { givesFile } from '../file';
import { order } from '../orders/order';
import { byId, deletion } from '../shapes';
import { paged } from '../shop/panel';

const listedCustomer = z.object({
  _id: z
    .string()
    .describe(
      'Not an account’s `uid`. When two entries turn out to be one person, one of their ids stops ' +
        'working.',
    ),
  name: z.string(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  town: z.string(),
  tags: z.array(z.string()),
  orders: z.number().describe('In this shop.'),
  spent: z.number().describe('Their sales in this shop: net of refunds, and with what is still owed.'),
  balanceDue: z.number(),
  lastOrderAt: z.iso.datetime().nullable(),
  pastOrders: z.number().describe('In the shop that they were imported from.'),
  pastSpent: z.number().describe('In the shop that they were imported from.'),
});
export type ListedCustomer = z.output<typeof listedCustomer>;

export const customerAddress = z.object({
  name: z.string(),
  phone: z.string().describe('Empty where a file gave none.'),
  street: z.string(),
  district: z.string(),
  state: z.string(),
  postalCode: z.string(),
});
export type CustomerAddress = z.output<typeof customerAddress>;

const customer = listedCustomer.extend({
  note: z.string(),
  noteBy: z.string().optional().describe('The member of staff who last changed the note.'),
  acceptsEmail: z.boolean().nullable().describe('Consent to marketing. Null where they were never asked.'),
  acceptsSms: z.boolean().nullable(),
  hasAccount: z.boolean(),
  lastAddress: customerAddress.nullable().describe('Where their latest order for themselves went.'),
  importedAddress: customerAddress.nullable(),
  importedAt: z.iso.datetime().nullable(),
});
export type Customer = z.output<typeof customer>;

const customerOrder = order.pick({
  _id: true,
  isCollected: true,
  orderNumber: true,
  createdAt: true,
  status: true,
  total: true,
  balanceDue: true,
});
export type CustomerOrder = z.output<typeof customerOrder>;

const pastOrder = z.object({
  number: z.string(),
  createdAt: z.iso.datetime(),
  status: z.string().describe('In the other shop’s words.'),
  total: z.number(),
  refunded: z.number(),
  items: z.array(z.object({ name: z.string(), quantity: z.number() })),
});
export type PastOrder = z.output<typeof pastOrder>;

const rowNote = z.object({ row: z.number(), message: z.string() });
export type RowNote = z.output<typeof rowNote>;

const customerImport = z.object({
  kind: z
    .enum(['customers', 'orders'])
    .describe('The file’s headings decide. `orders` is Shopify’s export of orders.'),
  customers: z
    .number()
    .describe('The people in the file who are imported. Each is added, updated, or was there already.'),
  added: z.number(),
  updated: z.number(),
  orders: z.number().describe('The past orders in the file that are imported.'),
  ordersAdded: z.number().describe('How many of those are new.'),
  sample: z
    .array(
      listedCustomer
        .pick({ name: true, phone: true, email: true })
        .extend({ row: z.number(), address: customerAddress.nullable() }),
    )
    .describe('The first five people, as they were read.'),
  problems: z.array(rowNote).describe('The first 200 rows that are left out.'),
  problemCount: z.number(),
  warnings: z.array(rowNote).describe('The first 200.'),
  warningCount: z.number(),
});
export type CustomerImport = z.output<typeof customerImport>;

const filters = z.object({
  search: optional(line(254)),
  tag: optional(line(MAX_TAG_LENGTH)),
  sort: optional(z.enum(CUSTOMER_SORTS)).describe(
    'Left out, it is `recent`. `owed` lists only those who owe.',
  ),
});
export type CustomerFilters = z.output<typeof filters>;

const tags = z
  .array(line(10_000))
  .max(1000)
  .transform(distinctTags)
  .refine(
    (all) => all.length <= MAX_TAGS && all.every((tag) => tag.length <= MAX_TAG_LENGTH),
    errorKey('customer.tags'),
  )
  .describe(`At most ${MAX_TAGS}, of ${MAX_TAG_LENGTH} characters each.`);

export const customerCalls = {
  'POST /api/customers/import': {
    summary: 'Import customers or past orders',
    description:
      'Takes a list of customers, which needs a column of phones or e-mail addresses, or Shopify’s ' +
      'export of orders. It saves 200 people at a time. If it is stopped, send the file again.',
    refusals: ['400 UNREADABLE_FILE'],
    access: 'staff',
    permission: 'users.manage',
    takesCatalogue: true,
    input: z.object({ file: z.file(), dryRun: optional(yesOrNo) }),
    answer: customerImport,
  },
  'GET /api/admin/customers': {
    summary: 'List customers',
    access: 'staff',
    permission: 'customers.manage',
    input: paged.extend(filters.shape),
    answer: z.object({ customers: z.array(listedCustomer), total: z.number() }),
  },
  'GET /api/admin/customers/export': {
    summary: 'Download the customers as a workbook',
    access: 'staff',
    permission: 'users.manage',
    input: filters,
    ...givesFile,
  },
  'GET /api/admin/customers/:id': {
    summary: 'Get a customer',
    access: 'staff',
    permission: 'customers.manage',
    input: byId,
    answer: customer,
  },
  'GET /api/admin/customers/:id/orders': {
    summary: 'List a customer’s orders',
    description:
      'Newest first: this shop’s orders, and after them the imported ones. A page holds `limit` of both ' +
      'together.',
    access: 'staff',
    permission: 'customers.manage',
    input: paged.extend(byId.shape),
    answer: z.object({ orders: z.array(customerOrder), pastOrders: z.array(pastOrder), total: z.number() }),
  },
  'PATCH /api/admin/customers/:id': {
    summary: 'Change a customer',
    description: 'What is left out stays as it is.',
    access: 'staff',
    permission: 'customers.manage',
    input: byId.extend({
      name: line(100).optional(),
      note: paragraphs(MAX_CUSTOMER_NOTE).optional(),
      tags: tags.optional(),
      acceptsEmail: z.boolean().nullable().optional(),
      acceptsSms: z.boolean().nullable().optional(),
    }),
    answer: customer,
  },
  'DELETE /api/admin/customers/:id': {
    summary: 'Erase a customer',
    description: 'Erases the person, with any account of theirs. Their orders stay.',
    ...deletion,
    permission: 'users.manage',
  },
} satisfies Calls;
