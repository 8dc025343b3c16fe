import * as z from 'zod';
import { COURIER_RULES } from '../delivery/courier-choice';
import { day, timeOfDay } from '../validation/date-fields';
import {
  amount,
  clearable,
  digits,
  email,
  errorKey,
  line,
  paragraphs,
  requiredLine,
  wholeNumber,
  yesOrNo,
} from '../validation/fields';
import type { MessageKey } from '../i18n/messages';
import { gstin } from '../validation/gstin-field';
import { isInvoicePrefix, MAX_FIRST_NUMBER } from '../money/invoicing';
import { isWebAddress } from '../pages/links';
import { MAX_LIMIT } from '../catalogue/pack';
import { findDistrict } from '../delivery/places';
import { typedPercent } from '../catalogue/rules/spellings';
import type { Settings } from './settings';

// The settings as the admin types them.

/** A text that may be unset, by "" or null. `checkedBy` lets the API's reference see its limits. */
function orEmpty(schema: z.ZodType<string>): z.ZodType<string, string | null> {
  const text = z.preprocess((value) => value ?? '', paragraphs(1000).or(line(1000)));
  return text
    .transform((typed, context) => {
      const result = typed ? schema.safeParse(typed) : undefined;
      for (const { message } of result?.error?.issues ?? []) context.addIssue({ code: 'custom', message });
      return result?.data ?? '';
    })
    .meta({ checkedBy: schema }) as z.ZodType<string, string | null>;
}

const days = wholeNumber(0, 365, 'settings.days');
const daysFromTo = z
  .strictObject({ min: days, max: days })
  .refine(({ min, max }) => min <= max, { ...errorKey('settings.dayRange'), path: ['max'] });

const link = line(300)
  .transform((typed) => (/^[a-z]+:/i.test(typed) ? typed : `https://${typed}`))
  .refine((address) => isWebAddress(address) && address.includes('.'), errorKey('settings.link'));

const domain = line(253)
  .transform((typed) => typed.toLowerCase().replace(/^@/, ''))
  .refine((name) => /^([a-z0-9-]+\.)+[a-z0-9-]{2,}$/.test(name), errorKey('settings.domain'));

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
      z.array(z.unknown()).max(most, errorKey('field.tooLong')),
    )
    .pipe(z.array(item))
    .transform((items) => [...new Set(items)]);
}

/** An id, alone or inside the piece of script that the service offers to copy. */
function pastedId(pattern: RegExp, key: MessageKey): z.ZodType<string, string | null> {
  return z
    .preprocess((value) => value ?? '', line(5000))
    .transform((pasted) => pasted && pattern.exec(pasted.toUpperCase())?.[0])
    .pipe(z.string(errorKey(key))) as z.ZodType<string, string | null>;
}

const zoneAmounts = z.strictObject({ local: amount, state: amount, national: amount }).partial();
const pins = listOf(digits(/^(\d{6}|\d{1,5}\*)$/, 'settings.pins'), 5000);
const ledger = requiredLine(100, 'settings.ledger');
const boxSide = wholeNumber(1, 200, 'settings.boxSide');
const PAUSE_MESSAGE_LENGTH = 300;

export const settingsChange = z
  .strictObject({
    shopName: requiredLine(60, 'address.name'),
    contactPhone: orEmpty(
      line(30).refine((typed) => /^\+?(\D{0,3}\d){6,15}$/.test(typed), errorKey('settings.phone')),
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
    showDistricts: yesOrNo,
    showTableAndCounter: yesOrNo,
    googleAnalyticsId: pastedId(/\bG-[A-Z\d]{6,14}\b/, 'settings.googleAnalyticsId'),
    metaPixelId: pastedId(/\b\d{10,20}\b/, 'settings.metaPixelId'),
    homeDistrict: line(80)
      .transform(findDistrict)
      .pipe(z.string(errorKey('address.districtUnknown'))),
    deliveryFees: zoneAmounts,
    extraKgFee: zoneAmounts,
    freeDeliveryAbove: clearable(amount),
    blockedPins: pins,
    collectAtShop: yesOrNo,
    collectHours: orEmpty(line(120)),
    collectHoursTa: orEmpty(line(180)),
    maxQuantity: wholeNumber(1, MAX_LIMIT, 'settings.maxQuantity'),
    lowStockAt: wholeNumber(0, 10_000, 'settings.lowStockAt'),
    pickupPin: orEmpty(digits(/^[1-9]\d{5}$/, 'settings.pickupPin')),
    courierRule: z.enum(COURIER_RULES, errorKey('settings.courierRule')),
    boxLength: boxSide,
    boxBreadth: boxSide,
    boxHeight: boxSide,
    upiAddress: orEmpty(
      line(100).refine((typed) => /^[\w.-]{2,}@[a-z][\w.]+$/i.test(typed), errorKey('settings.upiAddress')),
    ),
    upiHoldMinutes: wholeNumber(1, 7 * 24 * 60, 'settings.minutes'),
    cashOnDelivery: yesOrNo,
    codFee: amount,
    codMaxAmount: clearable(amount),
    codExcludedPins: pins,
    netBanking: yesOrNo,
    maxUnpaidPacks: wholeNumber(1, 10_000, 'settings.packs'),
    closedWeekdays: listOf(wholeNumber(0, 6, 'calendar.weekday'), 50)
      .transform((weekdays) => weekdays.toSorted())
      .refine((weekdays) => weekdays.length < 7, errorKey('calendar.neverOpen')),
    closedDays: listOf(day, 500).transform((closed) => closed.toSorted()),
    cutOffTime: orEmpty(timeOfDay),
    dailyCapacity: clearable(wholeNumber(1, 100_000, 'calendar.capacity')),
    bookAheadDays: days,
    ordersPaused: yesOrNo,
    pauseMessage: orEmpty(line(PAUSE_MESSAGE_LENGTH)),
    pauseMessageTa: orEmpty(line(1.5 * PAUSE_MESSAGE_LENGTH)),
    processingDays: daysFromTo,
    transitDays: z.strictObject({ local: daysFromTo, state: daysFromTo }).partial(),
    deliveryDays: daysFromTo,
    freshPercent: wholeNumber(0, 100, 'settings.percent'),
    freshDays: days,
    perishableDays: days,
    damageReportDays: days,
    returnDays: days,
    legalName: orEmpty(line(120)),
    gstin: orEmpty(gstin('settings.gstin')),
    compositionScheme: yesOrNo,
    fssai: orEmpty(digits(/^\d{14}$/, 'settings.fssai')),
    invoicePrefix: line(100, 'settings.invoicePrefix')
      .transform((typed) => typed.replace(/[ /-]+$/, '').toUpperCase())
      .refine(isInvoicePrefix, errorKey('settings.invoicePrefix')),
    firstInvoiceNumber: wholeNumber(1, MAX_FIRST_NUMBER, 'settings.firstNumber'),
    defaultGstPercent: typedPercent('product.gst'),
    largeInvoiceAbove: amount,
    tallySalesLedger: ledger,
    tallyCgstLedger: ledger,
    tallySgstLedger: ledger,
    tallyIgstLedger: ledger,
    tallyCustomersLedger: ledger,
    tallyCashLedger: ledger,
    tallyBankLedger: ledger,
    tallyGatewayLedger: ledger,
    tallySuspenseLedger: ledger,
    guestCheckout: yesOrNo,
    allowedEmailDomains: listOf(domain, 50),
    counterDiscountPercent: wholeNumber(0, 100, 'settings.percent'),
  } satisfies Record<keyof Settings, z.ZodType>)
  .partial();
export type SettingsChange = z.output<typeof settingsChange>;
