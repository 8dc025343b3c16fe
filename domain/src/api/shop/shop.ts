import * as z from 'zod';
import { line, optional } from '../../validation/fields';
import { PAYMENT_METHODS, PROVIDER_NAMES } from '../../money/payment';
import { servedSettings } from '../../settings/settings';
import { settingsChange } from '../../settings/change';
import type { Calls } from '../call';
import { messageChannel } from './panel';
import { withSettingNotes } from './setting-notes';

const settings = withSettingNotes(servedSettings);

/** The settings that pages may show. A new setting stays private until it is named here. */
export const publicSettings = settings.pick({
  shopName: true,
  contactPhone: true,
  contactEmail: true,
  address: true,
  supportHours: true,
  grievanceOfficer: true,
  instagramUrl: true,
  facebookUrl: true,
  youtubeUrl: true,
  showDistricts: true,
  googleAnalyticsId: true,
  metaPixelId: true,
  homeDistrict: true,
  deliveryFees: true,
  extraKgFee: true,
  freeDeliveryAbove: true,
  collectAtShop: true,
  collectHours: true,
  guestCheckout: true,
  maxQuantity: true,
  cutOffTime: true,
  ordersPaused: true,
  processingDays: true,
  transitDays: true,
  deliveryDays: true,
  damageReportDays: true,
  returnDays: true,
  legalName: true,
  fssai: true,
  allowedEmailDomains: true,
});

const delivery = z
  .enum(['sent', 'inbox'])
  .nullable()
  .describe('`sent` is really sent, `inbox` is shown in the demo’s inbox, and null can’t be delivered.');
export type Delivery = z.output<typeof delivery>;

/** What Firebase means every visitor's browser to know. */
const firebase = z.object({
  projectId: z.string(),
  apiKey: z.string(),
  authDomain: z.string(),
  emulator: z.string().optional(),
});
export type FirebaseConfig = z.output<typeof firebase>;

const shop = publicSettings.extend({
  pauseMessage: z
    .string()
    .optional()
    .describe('Only while orders are paused: the owner’s message, or else the shop’s own.'),
  hasBlockedPins: z.boolean().describe('A quote for a PIN says whether it is one of them.'),
  sendsStockSms: z.boolean().describe('Whether the news that a pack is back can go by SMS.'),
  whatsapp: delivery.describe('For news of orders, and for sign-in codes.'),
  publicUrl: z.string(),
  demo: z.boolean(),
  paymentMethods: z.array(z.enum(PAYMENT_METHODS)),
  paymentProviders: z
    .partialRecord(z.enum(PAYMENT_METHODS), z.enum(PROVIDER_NAMES))
    .describe('Who takes the payment, for each of those methods.'),
  signIn: z
    .object({ sms: delivery, mail: delivery, firebase: firebase.nullable() })
    .describe('The ways to sign in.'),
});
export type Shop = z.output<typeof shop>;

const inboxMessage = z.object({
  channel: messageChannel,
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  code: z.string().optional(),
  link: z.string().optional(),
  createdAt: z.iso.datetime(),
});

export const shopCalls = {
  'GET /api/health': {
    summary: 'Check the shop’s health',
    description: 'It gives 200 while the shop and its database answer, and no disk is full.',
    access: 'anyone',
    input: z.object({}),
    answer: z.object({ status: z.literal('ok') }),
  },
  'GET /api/openapi.json': {
    summary: 'Get this reference as OpenAPI 3.1',
    access: 'anyone',
    cached: true,
    input: z.object({}),
    answer: z.looseObject({ openapi: z.string() }),
  },
  'GET /api/shop': {
    summary: 'Get the public settings',
    description: 'Also says how shoppers can sign in and pay.',
    access: 'anyone',
    cached: true,
    input: z.object({}),
    answer: shop,
  },
  'GET /api/settings': {
    summary: 'Get all settings',
    access: 'staff',
    permission: 'settings.manage',
    input: z.object({}),
    answer: settings,
  },
  'PUT /api/settings': {
    summary: 'Change settings',
    description:
      'It changes only the settings that you send. An empty text or null unsets one. An order keeps the ' +
      'fee that it was placed with.',
    access: 'staff',
    permission: 'settings.manage',
    input: withSettingNotes(settingsChange),
    answer: settings,
  },
  'GET /api/demo/inbox': {
    summary: 'Read the demo’s inbox',
    description: 'The newest 100 messages that were not sent, each with its `code` or `link`.',
    access: 'anyone',
    demoOnly: true,
    input: z.object({ to: optional(line(254)) }),
    answer: z.array(inboxMessage),
  },
} satisfies Calls;
