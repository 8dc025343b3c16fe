import * as z from 'zod';
import {
  amount,
  clearable,
  email,
  fault,
  line,
  paragraphs,
  requiredLine,
  wholeNumber,
  yesOrNo,
} from './fields';
import { isGstin, isGstPercent } from './gstin';
import { isInvoicePrefix, MAX_FIRST_NUMBER } from './invoicing';
import { isWebAddress } from './links';
import { toRupees } from './money';
import { findDistrict } from './places';
import { typedPercent } from './rules/spellings';
import type { SentenceKey } from './sentences';

const dayRange = z.object({ min: z.number(), max: z.number() });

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
  deliveryFees: z.object({ local: z.number(), state: z.number(), national: z.number() }),
  /** Goods worth this much or more travel free. Null turns that off. */
  freeDeliveryAbove: z.number().nullable(),
  /** How many of one pack an order may have. */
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
export type Settings = z.output<typeof servedSettings>;
export type DeliveryRules = Pick<Settings, 'homeDistrict' | 'deliveryFees' | 'freeDeliveryAbove'>;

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
  freeDeliveryAbove: null,
  maxPerPack: 5,
  lowStockAt: 5,
  upiAddress: '',
  upiHoldMinutes: 120,
  cashOnDelivery: false,
  netBanking: false,
  maxUnpaidPacks: 30,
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

function code(isValid: (text: string) => boolean, key: SentenceKey): z.ZodType<string> {
  return line(100)
    .transform((typed) => typed.replace(/[ -]/g, '').toUpperCase())
    .refine(isValid, fault(key));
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

/** A list, or a line of them as someone would type it. */
const domains = z.preprocess(
  (typed: string | string[]) => (typeof typed === 'string' ? typed.split(/[\s,;]+/).filter(Boolean) : typed),
  z.array(domain).max(50),
);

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
    deliveryFees: z.strictObject({ local: amount, state: amount, national: amount }).partial(),
    freeDeliveryAbove: clearable(amount),
    maxPerPack: wholeNumber(1, 1000, 'settings.maxPerPack'),
    lowStockAt: wholeNumber(0, 10_000, 'settings.lowStockAt'),
    upiAddress: orEmpty(
      line(100).refine((typed) => /^[\w.-]{2,}@[a-z][\w.]+$/i.test(typed), fault('settings.upiAddress')),
    ),
    upiHoldMinutes: wholeNumber(1, 7 * 24 * 60, 'settings.minutes'),
    cashOnDelivery: yesOrNo,
    netBanking: yesOrNo,
    maxUnpaidPacks: wholeNumber(1, 10_000, 'settings.packs'),
    processingDays: daysFromTo,
    deliveryDays: daysFromTo,
    damageReportDays: days,
    returnDays: days,
    legalName: orEmpty(line(120)),
    gstin: orEmpty(code(isGstin, 'settings.gstin')),
    fssai: orEmpty(code((text) => /^\d{14}$/.test(text), 'settings.fssai')),
    invoicePrefix: line(100, 'settings.invoicePrefix')
      .transform((typed) => typed.replace(/[ /-]+$/, '').toUpperCase())
      .refine(isInvoicePrefix, fault('settings.invoicePrefix')),
    firstInvoiceNumber: wholeNumber(1, MAX_FIRST_NUMBER, 'settings.firstNumber'),
    defaultGstPercent: typedPercent('product.gst').refine(isGstPercent, fault('product.gst')),
    largeInvoiceAbove: amount,
    allowedEmailDomains: domains,
  } satisfies Record<keyof Settings, z.ZodType>)
  .partial();
export type SettingsChange = z.output<typeof settingsChange>;

/** Settings as the API serves them, with amounts in rupees. */
export function serveSettings(settings: Settings): Settings {
  const { deliveryFees: fees, freeDeliveryAbove } = settings;
  return {
    ...settings,
    deliveryFees: {
      local: toRupees(fees.local),
      state: toRupees(fees.state),
      national: toRupees(fees.national),
    },
    freeDeliveryAbove: freeDeliveryAbove === null ? null : toRupees(freeDeliveryAbove),
    largeInvoiceAbove: toRupees(settings.largeInvoiceAbove),
  };
}
