import * as z from 'zod';
import { COURIER_RULES } from '../delivery/courier-choice';
import type { Zone } from '../delivery/zones';
import { toRupees } from '../money/paise';

const dayRange = z.object({ min: z.number(), max: z.number() });
const byZone = z.object({ local: z.number(), state: z.number(), national: z.number() });

/** The settings that have a value for each zone. A change may name only some of the zones. */
export const ZONED_SETTINGS = ['deliveryFees', 'extraKgFee', 'transitDays'] as const;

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
  /** Whether products name the district that they come from. */
  showDistricts: z.boolean(),
  showTableAndCounter: z.boolean(),
  /** Neither is loaded until a shopper agrees. */
  googleAnalyticsId: z.string(),
  metaPixelId: z.string(),

  /** The district of Tamil Nadu that pays the `local` fee. */
  homeDistrict: z.string(),
  deliveryFees: byZone,
  /** For each started kilo after the first. */
  extraKgFee: byZone,
  /** Goods worth this much or more travel free, whatever they weigh. Null turns that off. */
  freeDeliveryAbove: z.number().nullable(),
  /** Where nothing is delivered: whole PINs, or their first digits and a star. */
  blockedPins: z.array(z.string()),
  /** Shoppers may collect an order from the shop's address, with no fee, during these hours. */
  collectAtShop: z.boolean(),
  collectHours: z.string(),
  collectHoursTa: z.string(),
  /** How many of one pack a shopper's order may have, unless the pack has a limit of its own. */
  maxQuantity: z.number(),
  /** The panel warns of a pack with this many left, or fewer. */
  lowStockAt: z.number(),

  /** Where the courier picks parcels up. Without it there are no rates to compare, so the rule can't be used. */
  pickupPin: z.string(),
  courierRule: z.enum(COURIER_RULES),
  /** The usual box, in centimetres. */
  boxLength: z.number(),
  boxBreadth: z.number(),
  boxHeight: z.number(),

  /** Where shoppers pay by UPI when there is no gateway. Empty turns that off. */
  upiAddress: z.string(),
  upiHoldMinutes: z.number(),
  cashOnDelivery: z.boolean(),
  /** Added to an order that is paid at the door. */
  codFee: z.number(),
  /** The largest total that a shopper may pay at the door. Null is no limit. */
  codMaxAmount: z.number().nullable(),
  /** Where no cash is collected, written as `blockedPins` are. */
  codExcludedPins: z.array(z.string()),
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

  /** Business days until an order leaves, and then on its way. `deliveryDays` is for the rest of India. */
  processingDays: dayRange,
  transitDays: z.object({ local: dayRange, state: dayRange }),
  deliveryDays: dayRange,
  /** Food arrives with this share of its shelf life left, or with this many days, whichever is less. */
  freshPercent: z.number(),
  freshDays: z.number(),
  /** Food that keeps no longer than this is not sent over a weekend or a closed day. */
  perishableDays: z.number(),
  damageReportDays: z.number(),
  /** For what isn't food. 0 takes no returns. */
  returnDays: z.number(),

  legalName: z.string(),
  gstin: z.string(),
  /** The seller has a GSTIN but may not charge tax, and so issues bills of supply. */
  compositionScheme: z.boolean(),
  fssai: z.string(),

  invoicePrefix: z.string(),
  /** Where a prefix that was never used starts. */
  firstInvoiceNumber: z.number(),
  /** For a product that has no rate of its own. */
  defaultGstPercent: z.number(),
  /** GSTR-1 lists interstate invoices above this one by one. */
  largeInvoiceAbove: z.number(),

  /** The ledgers' names in Tally. In the first four, {rate} stands for the GST rate. */
  tallySalesLedger: z.string(),
  tallyCgstLedger: z.string(),
  tallySgstLedger: z.string(),
  tallyIgstLedger: z.string(),
  tallyCustomersLedger: z.string(),
  tallyCashLedger: z.string(),
  tallyBankLedger: z.string(),
  tallyGatewayLedger: z.string(),
  tallySuspenseLedger: z.string(),

  /** An order that is paid online needs no sign-in. */
  guestCheckout: z.boolean(),
  /** Who may register with a password. Empty allows any address. */
  allowedEmailDomains: z.array(z.string()),
  /** The most that staff at the counter may take off an order. */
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
