import type * as z from 'zod';
import { DEFAULT_SETTINGS, serveSettings, type Settings } from '../../settings/settings';

const inTamil = (name: string): string => `Shown on Tamil pages in place of \`${name}\`.`;
const ledger = (what: string): string => `Tally’s ledger for ${what}.`;
const byRate = (what: string): string => `${ledger(what)} \`{rate}\` stands for the GST rate.`;

/** Apart from the settings themselves, which the panel's script imports. */
const MEANINGS: Record<keyof Settings, string> = {
  shopName: 'It can’t be empty.',
  contactPhone: 'Shown to shoppers.',
  contactEmail: 'Shown to shoppers. Contact messages are mailed to it.',
  address: 'The shop’s own.',
  supportHours: 'When shoppers can reach the shop.',
  grievanceOfficer: 'A name, and a way to reach them.',
  instagramUrl: 'The shop’s page there.',
  facebookUrl: 'The shop’s page there.',
  youtubeUrl: 'The shop’s channel there.',
  shopNameTa: inTamil('shopName'),
  addressTa: inTamil('address'),
  supportHoursTa: inTamil('supportHours'),
  grievanceOfficerTa: inTamil('grievanceOfficer'),
  showDistricts: 'If false, pages name no product’s district, and a product needs none.',
  showTableAndCounter: 'The panel’s menus list the packing table and the counter even with no staff.',
  googleAnalyticsId: 'Loaded only after a shopper agrees. You may send the script that holds the id.',
  metaPixelId: 'As `googleAnalyticsId`.',

  homeDistrict: 'The district of Tamil Nadu that is the zone `local`.',
  deliveryFees:
    'For the home district, the rest of Tamil Nadu, and the rest of India. Each can be sent alone.',
  extraKgFee: 'Added for each started kilo after the first, unless delivery is free.',
  freeDeliveryAbove: 'Goods worth this much or more travel free, whatever they weigh. Null turns that off.',
  blockedPins: 'PINs that get no delivery. `744*` stands for all that begin so.',
  collectAtShop: 'Shoppers may collect an order at the shop’s `address`, with no fee.',
  collectHours: 'When they may collect it.',
  collectHoursTa: inTamil('collectHours'),
  maxQuantity:
    'How many of one pack a shopper’s order may have, unless the pack has its own limit. ' +
    'It replaced `maxPerPack`.',
  lowStockAt: 'The panel warns of a pack with this many left, or fewer.',

  pickupPin: 'Where the courier picks parcels up. Without it, `courierRule` can’t be used.',
  courierRule: 'Which courier a booking chooses.',
  boxLength: 'Of the usual box, in centimetres.',
  boxBreadth: 'Of the usual box, in centimetres.',
  boxHeight: 'Of the usual box, in centimetres.',

  upiAddress: 'Turns on direct UPI: shoppers pay here when there is no gateway.',
  upiHoldMinutes: 'How long an unpaid direct UPI order keeps its stock.',
  cashOnDelivery: 'Offers `cod` to shoppers.',
  codFee: 'Added to an order that is paid at the door.',
  codMaxAmount: 'The largest total that a shopper may pay at the door. Null is no limit.',
  codExcludedPins: 'Where no cash is collected, written as `blockedPins` are.',
  netBanking: 'Offers `netbanking` to shoppers.',
  maxUnpaidPacks: 'How many packs one shopper’s unpaid orders may hold together.',

  closedWeekdays: 'Days of the week when nothing leaves. Sunday is 0.',
  closedDays: 'Dates when nothing leaves.',
  cutOffTime: 'From this time in India, such as `14:00`, an order counts as the next day’s.',
  dailyCapacity: 'How many orders can leave on one day. Null is no limit.',
  bookAheadDays: 'How far off a shopper may set the dispatch date.',
  ordersPaused: 'Refuses shoppers’ orders.',
  pauseMessage: 'What shoppers are told while orders are paused.',
  pauseMessageTa: inTamil('pauseMessage'),

  processingDays: 'Open days until an order leaves. Its dispatch date goes by `min`.',
  transitDays: 'Business days on the way within Tamil Nadu. Either zone can be sent alone.',
  deliveryDays: 'Business days on the way to the rest of India.',
  freshPercent: 'Food must arrive with this share of its shelf life left, or `freshDays` if that is less.',
  freshDays: 'See `freshPercent`.',
  perishableDays: 'Food that keeps no longer than this is not sent over a weekend or a closed day.',
  damageReportDays: 'Days to report damage.',
  returnDays: 'Days to return what is not food. 0 takes no returns.',

  legalName: 'The seller’s name in law. Empty means the shop’s name.',
  gstin: '15 characters. Its check character is verified.',
  compositionScheme: 'With a GSTIN, no tax is charged, and invoices are bills of supply.',
  fssai: 'The licence’s 14 digits.',
  invoicePrefix: '1 to 4 letters or digits, starting with a letter, and not CN.',
  firstInvoiceNumber: 'Where a prefix that was never used starts.',
  defaultGstPercent: 'For a product that has no rate of its own.',
  largeInvoiceAbove: 'GSTR-1 lists interstate invoices above this one by one.',

  tallySalesLedger: byRate('sales'),
  tallyCgstLedger: byRate('CGST'),
  tallySgstLedger: byRate('SGST'),
  tallyIgstLedger: byRate('IGST'),
  tallyCustomersLedger: ledger('buyers'),
  tallyCashLedger: ledger('cash'),
  tallyBankLedger: ledger('the bank'),
  tallyGatewayLedger: ledger('the gateway'),
  tallySuspenseLedger: ledger('money that is on no order'),

  guestCheckout: 'An order that is paid online needs no sign-in.',
  allowedEmailDomains: 'Who may register with a password. Empty allows any address.',
  counterDiscountPercent: 'The most that staff at the counter may take off an order.',
};

/** The default is said in words: a generated client might send a schema's own `default`, and so undo a setting. */
function noteOn(name: keyof Settings): string {
  const first = serveSettings(DEFAULT_SETTINGS)[name];
  return `${MEANINGS[name]} A new shop has ${first === '' ? 'none' : `\`${JSON.stringify(first)}\``}.`;
}

/** The same schema of settings, with each one's meaning and default. */
export function withSettingNotes<Schema extends z.ZodObject>(schema: Schema): Schema {
  const described = Object.entries<z.ZodType>(schema.shape).map(([name, field]) => [
    name,
    field.describe(noteOn(name as keyof Settings)),
  ]);
  return schema.extend(Object.fromEntries(described)) as Schema;
}
