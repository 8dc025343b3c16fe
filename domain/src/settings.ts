import * as z from 'zod';
import { day, timeOfDay } from './calendar-fields';
import type { Zone } from './delivery';
import {
  amount,
  clearable,
  digits,
  email,
  fault,
  line,
  paragraphs,
  requiredLine,
  wholeNumber,
  yesOrNo,
} from './fields';
import { isGstPercent } from './gstin';
import { gstin } from './gstin-field';
import { isInvoicePrefix, MAX_FIRST_NUMBER } from './invoicing';
import { isWebAddress } from './links';
import { toRupees } from './money';
import { MAX_LIMIT } from './pack';
import { findDistrict } from './places';
import { typedPercent } from './rules/spellings';

const dayRange = z.object({ min: z.number(), max: z.number() });
const byZone = z.object({ local: z.number(), state: z.number(), national: z.number() });

/** The settings that have an amount for each zone. A change may name only some of the zones. */
export const ZONED_SETTINGS = ['deliveryFees', 'extraKgFee'] as const;

/** The shop's settings. Amounts are paise in memory, and rupees as served. An empty text is one that isn't set. */
export const servedSettings = z.object({
  shopName: z.string(),
  contactPhone: z.string(),
  contactEmail: z.string(),
  address: z.string(),
  supportHours: z.string(),
  grievanceOfficer: z.string(),
  instagramUrl: z.string(),
  facebookUrl: z.string(),
  youtubeUrl: z.string(),
  shopNameTa: z.string(),
  addressTa: z.string(),
  supportHoursTa: z.string(),
  grievanceOfficerTa: z.string(),

  /** The district of Tamil Nadu that pays the `local` fee. */
  homeDistrict: z.string(),
  deliveryFees: byZone,
  /** For each started kilo after the first. */
  extraKgFee: byZone,
  /** Goods worth this much or more travel free, whatever they weigh. Null turns that off. */
  freeDeliveryAbove: z.number().nullable(),
  /** Where nothing is delivered: whole PINs, or their first digits and a star. */
  blockedPins: z.array(z.string()),
  /** How many of one pack a shopper's order may have, unless the pack has a limit of its own. */
  maxQuantity: z.number(),
  /** Another name for `maxQuantity`. */
  maxPerPack: z.number(),
  /** The panel warns of a pack with this many left, or fewer. */
  lowStockAt: z.number(),

  /** Where shoppers pay by UPI when there is no gateway. Empty turns that off. */
  upiAddress: z.string(),
  upiHoldMinutes: z.number(),
  cashOnDelivery: z.boolean(),
  netBanking: z.boolean(),
  /** How many packs one shopper's unpaid orders may hold together. */
  maxUnpaidPacks: z.number(),

  /** When no parcel leaves. Sunday is 0, and a day is written 2026-12-31. */
  closedWeekdays: z.array(z.number()),
  closedDays: z.array(z.string()),
  /** From this time in India, such as 14:00, an order counts as the next day's. */
  cutOffTime: z.string(),
  /** How many orders can leave on one day. Null is no limit. */
  dailyCapacity: z.number().nullable(),
  /** How far off a shopper may set the dispatch date. */
  bookAheadDays: z.number(),
  ordersPaused: z.boolean(),
  pauseMessage: z.string(),
  pauseMessageTa: z.string(),

  /** Business days until an order leaves, and then on its way. */
  processingDays: dayRange,
  deliveryDays: dayRange,
  damageReportDays: z.number(),
  /** For what isn't food. 0 takes no returns. */
  returnDays: z.number(),

  legalName: z.string(),
  gstin: z.string(),
  fssai: z.string(),

  invoicePrefix: z.string(),
  /** Where a prefix that was never used starts. */
  firstInvoiceNumber: z.number(),
  /** For a product that has no rate of its own. */
  defaultGstPercent: z.number(),
  /** GSTR-1 lists interstate invoices above this one by one. */
  largeInvoiceAbove: z.number(),

  /** Who may register with a password. Empty allows any address. */
  allowedEmailDomains: z.array(z.string()),
});
export type ServedSettings = z.output<typeof servedSettings>;
export type Settings = Omit<ServedSettings, 'maxPerPack'>;
export type DeliveryRules = Pick<
  Settings,
  'homeDistrict' | 'deliveryFees' | 'extraKgFee' | 'freeDeliveryAbove'
>;

export const DEFAULT_SETTINGS: Settings = {
  shopName: 'Porunai',
  contactPhone: '',
  contactEmail: '',
  address: '',
  supportHours: '24/7',
  grievanceOfficer: '',
  instagramUrl: '',
  facebookUrl: '',
  youtubeUrl: '',
  shopNameTa: '',
  addressTa: '',
  supportHoursTa: '',
  grievanceOfficerTa: '',
  homeDistrict: 'Tirunelveli',
  deliveryFees: { local: 20_00, state: 65_00, national: 80_00 },
  extraKgFee: { local: 0, state: 0, national: 0 },
  freeDeliveryAbove: null,
  blockedPins: [],
  maxQuantity: 5,
  lowStockAt: 5,
  upiAddress: '',
  upiHoldMinutes: 120,
  cashOnDelivery: false,
  netBanking: false,
  maxUnpaidPacks: 30,
  closedWeekdays: [0, 6],
  closedDays: [],
  cutOffTime: '',
  dailyCapacity: null,
  bookAheadDays: 30,
  ordersPaused: false,
  pauseMessage: '',
  pauseMessageTa: '',
  processingDays: { min: 1, max: 2 },
  deliveryDays: { min: 5, max: 7 },
  damageReportDays: 7,
  returnDays: 7,
  legalName: '',
  gstin: '',
  fssai: '',
  invoicePrefix: 'INV',
  firstInvoiceNumber: 1,
  defaultGstPercent: 5,
  largeInvoiceAbove: 1_00_000_00,
  allowedEmailDomains: ['gmail.com'],
};

/** A text that may be unset, by "" or null. */
function orEmpty(schema: z.ZodType<string>): z.ZodType<string, string | null> {
  const text = z.preprocess((value) => value ?? '', paragraphs(1000).or(line(1000)));
  return text.transform((typed, context) => {
    const result = typed ? schema.safeParse(typed) : undefined;
    for (const { message } of result?.error?.issues ?? []) context.addIssue({ code: 'custom', message });
    return result?.data ?? '';
  }) as z.ZodType<string, string | null>;
}

const days = wholeNumber(0, 365, 'settings.days');
const daysFromTo = z
  .strictObject({ min: days, max: days })
  .refine(({ min, max }) => min <= max, { ...fault('settings.dayRange'), path: ['max'] });

const link = line(300)
  .transform((typed) => (/^[a-z]+:/i.test(typed) ? typed : `https://${typed}`))
  .refine((address) => isWebAddress(address) && address.includes('.'), fault('settings.link'));

const domain = line(253)
  .transform((typed) => typed.toLowerCase().replace(/^@/, ''))
  .refine((name) => /^([a-z0-9-]+\.)+[a-z0-9-]{2,}$/.test(name), fault('settings.domain'));

/** A list, or a line of them as someone would type it. Repeats are dropped. */
function listOf<Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item[], unknown> {
  // A PIN is often written with a space in the middle.
  const split = (typed: string): string[] =>
    typed
      .replace(/\b(\d{3}) (\d{3})(?![\d*])/g, '$1$2')
      .split(/[\s,;]+/)
      .filter(Boolean);
  return z
    .preprocess(
      (typed) => (typeof typed === 'string' ? split(typed) : (typed ?? [])),
      z.array(z.unknown()).max(most, fault('field.tooLong')),
    )
    .pipe(z.array(item))
    .transform((items) => [...new Set(items)]);
}

const zoneAmounts = z.strictObject({ local: amount, state: amount, national: amount }).partial();
const mostOfAPack = wholeNumber(1, MAX_LIMIT, 'settings.maxQuantity');
const PAUSE_MESSAGE_LENGTH = 300;

export const settingsChange = z
  .strictObject({
    shopName: requiredLine(60, 'address.name'),
    contactPhone: orEmpty(
      line(30).refine((typed) => /^\+?(\D{0,3}\d){6,15}$/.test(typed), fault('settings.phone')),
    ),
    contactEmail: orEmpty(email),
    address: orEmpty(paragraphs(300)),
    supportHours: orEmpty(line(60)),
    grievanceOfficer: orEmpty(line(200)),
    instagramUrl: orEmpty(link),
    facebookUrl: orEmpty(link),
    youtubeUrl: orEmpty(link),
    shopNameTa: orEmpty(line(60)),
    addressTa: orEmpty(paragraphs(400)),
    supportHoursTa: orEmpty(line(90)),
    grievanceOfficerTa: orEmpty(line(250)),
    homeDistrict: line(80)
      .transform(findDistrict)
      .pipe(z.string(fault('address.districtUnknown'))),
    deliveryFees: zoneAmounts,
    extraKgFee: zoneAmounts,
    freeDeliveryAbove: clearable(amount),
    blockedPins: listOf(digits(/^(\d{6}|\d{1,5}\*)$/, 'settings.pins'), 5000),
    maxQuantity: mostOfAPack,
    maxPerPack: mostOfAPack,
    lowStockAt: wholeNumber(0, 10_000, 'settings.lowStockAt'),
    upiAddress: orEmpty(
      line(100).refine((typed) => /^[\w.-]{2,}@[a-z][\w.]+$/i.test(typed), fault('settings.upiAddress')),
    ),
    upiHoldMinutes: wholeNumber(1, 7 * 24 * 60, 'settings.minutes'),
    cashOnDelivery: yesOrNo,
    netBanking: yesOrNo,
    maxUnpaidPacks: wholeNumber(1, 10_000, 'settings.packs'),
    closedWeekdays: listOf(wholeNumber(0, 6, 'calendar.weekday'), 50)
      .transform((weekdays) => weekdays.toSorted())
      .refine((weekdays) => weekdays.length < 7, fault('calendar.neverOpen')),
    closedDays: listOf(day, 500).transform((closed) => closed.toSorted()),
    cutOffTime: orEmpty(timeOfDay),
    dailyCapacity: clearable(wholeNumber(1, 100_000, 'calendar.capacity')),
    bookAheadDays: days,
    /** A sentence pauses the shop, and becomes `pauseMessage`. */
    ordersPaused: yesOrNo.or(
      requiredLine(PAUSE_MESSAGE_LENGTH, 'field.invalid').refine((text) => / /.test(text)),
    ),
    pauseMessage: orEmpty(line(PAUSE_MESSAGE_LENGTH)),
    pauseMessageTa: orEmpty(line(1.5 * PAUSE_MESSAGE_LENGTH)),
    processingDays: daysFromTo,
    deliveryDays: daysFromTo,
    damageReportDays: days,
    returnDays: days,
    legalName: orEmpty(line(120)),
    gstin: orEmpty(gstin('settings.gstin')),
    fssai: orEmpty(digits(/^\d{14}$/, 'settings.fssai')),
    invoicePrefix: line(100, 'settings.invoicePrefix')
      .transform((typed) => typed.replace(/[ /-]+$/, '').toUpperCase())
      .refine(isInvoicePrefix, fault('settings.invoicePrefix')),
    firstInvoiceNumber: wholeNumber(1, MAX_FIRST_NUMBER, 'settings.firstNumber'),
    defaultGstPercent: typedPercent('product.gst').refine(isGstPercent, fault('product.gst')),
    largeInvoiceAbove: amount,
    allowedEmailDomains: listOf(domain, 50),
  } satisfies Record<keyof ServedSettings, z.ZodType>)
  .partial();
export type SettingsChange = z.output<typeof settingsChange>;

/** A change by the names that are stored. Of two names for the limit, the one that differs from what holds now is meant. */
export function toStoredChange(
  { maxPerPack, ordersPaused, ...change }: SettingsChange,
  now: Settings,
): Omit<SettingsChange, 'maxPerPack'> {
  const isOlderNameMeant =
    maxPerPack !== undefined && (change.maxQuantity ?? now.maxQuantity) === now.maxQuantity;
  return {
    ...change,
    ...(isOlderNameMeant && { maxQuantity: maxPerPack }),
    ...(ordersPaused !== undefined && { ordersPaused: Boolean(ordersPaused) }),
    ...(typeof ordersPaused === 'string' && { pauseMessage: ordersPaused }),
  };
}

function inRupees({ local, state, national }: Record<Zone, number>): Record<Zone, number> {
  return { local: toRupees(local), state: toRupees(state), national: toRupees(national) };
}

/** Settings as the API serves them, with amounts in rupees. */
export function serveSettings(settings: Settings): ServedSettings {
  const { freeDeliveryAbove } = settings;
  return {
    ...settings,
    deliveryFees: inRupees(settings.deliveryFees),
    extraKgFee: inRupees(settings.extraKgFee),
    maxPerPack: settings.maxQuantity,
    freeDeliveryAbove: freeDeliveryAbove === null ? null : toRupees(freeDeliveryAbove),
    largeInvoiceAbove: toRupees(settings.largeInvoiceAbove),
  };
}
