import * as z from 'zod';
import { COURIER_RULES } from '../delivery/courier-choice';
import type { Zone } from '../delivery/zones';
import { toRupees } from '../money/paise';

const dayRange = z.object({ min: z.number(), max: z.number() });
const byZone = z.object({ local: z.number(), state: z.number(), national: z.number() });

/** The settings that have a value for each zone. A change may name only some of the zones. */
export const ZONED_SETTINGS = ['deliveryFees', 'extraKgFee', 'transitDays'] as const;

/**
 * The shop's settings. Amounts are paise in memory, and rupees as served. An empty text is one that isn't set.
 * Their meanings are in api/shop/setting-notes.ts.
 */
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
  showDistricts: z.boolean(),
  showTableAndCounter: z.boolean(),
  googleAnalyticsId: z.string(),
  metaPixelId: z.string(),

  homeDistrict: z.string(),
  deliveryFees: byZone,
  extraKgFee: byZone,
  freeDeliveryAbove: z.number().nullable(),
  blockedPins: z.array(z.string()),
  collectAtShop: z.boolean(),
  collectHours: z.string(),
  collectHoursTa: z.string(),
  maxQuantity: z.number(),
  lowStockAt: z.number(),

  pickupPin: z.string(),
  courierRule: z.enum(COURIER_RULES),
  boxLength: z.number(),
  boxBreadth: z.number(),
  boxHeight: z.number(),

  upiAddress: z.string(),
  upiHoldMinutes: z.number(),
  cashOnDelivery: z.boolean(),
  codFee: z.number(),
  codMaxAmount: z.number().nullable(),
  codExcludedPins: z.array(z.string()),
  netBanking: z.boolean(),
  maxUnpaidPacks: z.number(),

  closedWeekdays: z.array(z.number()),
  closedDays: z.array(z.string()),
  cutOffTime: z.string(),
  dailyCapacity: z.number().nullable(),
  bookAheadDays: z.number(),
  ordersPaused: z.boolean(),
  pauseMessage: z.string(),
  pauseMessageTa: z.string(),

  processingDays: dayRange,
  transitDays: z.object({ local: dayRange, state: dayRange }),
  deliveryDays: dayRange,
  freshPercent: z.number(),
  freshDays: z.number(),
  perishableDays: z.number(),
  damageReportDays: z.number(),
  returnDays: z.number(),

  legalName: z.string(),
  gstin: z.string(),
  compositionScheme: z.boolean(),
  fssai: z.string(),

  invoicePrefix: z.string(),
  firstInvoiceNumber: z.number(),
  defaultGstPercent: z.number(),
  largeInvoiceAbove: z.number(),

  tallySalesLedger: z.string(),
  tallyCgstLedger: z.string(),
  tallySgstLedger: z.string(),
  tallyIgstLedger: z.string(),
  tallyCustomersLedger: z.string(),
  tallyCashLedger: z.string(),
  tallyBankLedger: z.string(),
  tallyGatewayLedger: z.string(),
  tallySuspenseLedger: z.string(),

  guestCheckout: z.boolean(),
  allowedEmailDomains: z.array(z.string()),
  counterDiscountPercent: z.number(),
});
export type Settings = z.output<typeof servedSettings>;
export type DeliveryRules = Pick<
  Settings,
  'homeDistrict' | 'deliveryFees' | 'extraKgFee' | 'freeDeliveryAbove'
>;

export const DEFAULT_SETTINGS: Settings = {
  shopName: 'My Shop',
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
  showDistricts: true,
  showTableAndCounter: false,
  googleAnalyticsId: '',
  metaPixelId: '',
  homeDistrict: 'Tirunelveli',
  deliveryFees: { local: 20_00, state: 65_00, national: 80_00 },
  extraKgFee: { local: 0, state: 0, national: 0 },
  freeDeliveryAbove: null,
  blockedPins: [],
  collectAtShop: false,
  collectHours: '',
  collectHoursTa: '',
  maxQuantity: 5,
  lowStockAt: 5,
  pickupPin: '',
  courierRule: 'recommended',
  boxLength: 20,
  boxBreadth: 15,
  boxHeight: 8,
  upiAddress: '',
  upiHoldMinutes: 120,
  cashOnDelivery: false,
  codFee: 0,
  codMaxAmount: null,
  codExcludedPins: [],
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
  transitDays: { local: { min: 1, max: 2 }, state: { min: 2, max: 4 } },
  deliveryDays: { min: 5, max: 7 },
  freshPercent: 30,
  freshDays: 45,
  perishableDays: 7,
  damageReportDays: 7,
  returnDays: 7,
  legalName: '',
  gstin: '',
  compositionScheme: false,
  fssai: '',
  invoicePrefix: 'INV',
  firstInvoiceNumber: 1,
  defaultGstPercent: 5,
  largeInvoiceAbove: 1_00_000_00,
  tallySalesLedger: 'Sales',
  tallyCgstLedger: 'CGST',
  tallySgstLedger: 'SGST',
  tallyIgstLedger: 'IGST',
  tallyCustomersLedger: 'Online Customers',
  tallyCashLedger: 'Cash',
  tallyBankLedger: 'Bank',
  tallyGatewayLedger: 'Razorpay',
  tallySuspenseLedger: 'Suspense',
  guestCheckout: false,
  allowedEmailDomains: ['gmail.com'],
  counterDiscountPercent: 10,
};

function inRupees({ local, state, national }: Record<Zone, number>): Record<Zone, number> {
  return { local: toRupees(local), state: toRupees(state), national: toRupees(national) };
}

/** Settings as the API serves them, with amounts in rupees. */
export function serveSettings(settings: Settings): Settings {
  const { freeDeliveryAbove, codMaxAmount } = settings;
  return {
    ...settings,
    deliveryFees: inRupees(settings.deliveryFees),
    extraKgFee: inRupees(settings.extraKgFee),
    freeDeliveryAbove: freeDeliveryAbove === null ? null : toRupees(freeDeliveryAbove),
    codFee: toRupees(settings.codFee),
    codMaxAmount: codMaxAmount === null ? null : toRupees(codMaxAmount),
    largeInvoiceAbove: toRupees(settings.largeInvoiceAbove),
  };
}
