import type { Input } from '@porunai/domain/api/contract';
import { ZONED_SETTINGS, type Settings } from '@porunai/domain/settings/settings';

/** The settings screen, section by section. A dot names a part of a setting. */
export const SECTIONS = {
  shop: [
    'shopName',
    'contactPhone',
    'contactEmail',
    'address',
    'supportHours',
    'instagramUrl',
    'facebookUrl',
    'youtubeUrl',
  ],
  tamil: ['shopNameTa', 'addressTa', 'supportHoursTa', 'grievanceOfficerTa'],
  delivery: [
    'homeDistrict',
    'deliveryFees.local',
    'deliveryFees.state',
    'deliveryFees.national',
    'extraKgFee.local',
    'extraKgFee.state',
    'extraKgFee.national',
    'freeDeliveryAbove',
    'blockedPins',
    'collectAtShop',
    'collectHours',
    'collectHoursTa',
  ],
  courier: ['pickupPin', 'courierRule', 'boxLength', 'boxBreadth', 'boxHeight'],
  calendar: [
    'closedWeekdays',
    'closedDays',
    'cutOffTime',
    'dailyCapacity',
    'bookAheadDays',
    'ordersPaused',
    'pauseMessage',
    'pauseMessageTa',
  ],
  stock: ['maxQuantity', 'lowStockAt', 'showDistricts', 'showTableAndCounter'],
  payments: [
    'upiAddress',
    'upiHoldMinutes',
    'cashOnDelivery',
    'codFee',
    'codMaxAmount',
    'codExcludedPins',
    'netBanking',
    'maxUnpaidPacks',
  ],
  promises: [
    'processingDays.min',
    'processingDays.max',
    'deliveryDays.min',
    'deliveryDays.max',
    'damageReportDays',
    'returnDays',
  ],
  identity: ['legalName', 'gstin', 'compositionScheme', 'fssai', 'grievanceOfficer'],
  invoices: ['invoicePrefix', 'firstInvoiceNumber', 'defaultGstPercent', 'largeInvoiceAbove'],
  tally: [
    'tallySalesLedger',
    'tallyCgstLedger',
    'tallySgstLedger',
    'tallyIgstLedger',
    'tallyCustomersLedger',
    'tallyCashLedger',
    'tallyBankLedger',
    'tallyGatewayLedger',
    'tallySuspenseLedger',
  ],
  analytics: ['googleAnalyticsId', 'metaPixelId'],
  accounts: ['guestCheckout', 'allowedEmailDomains'],
} as const;

export type FieldName = (typeof SECTIONS)[keyof typeof SECTIONS][number];
export type Typed = Partial<Record<FieldName, string>>;

function partsOf(field: string): [keyof Settings, string?] {
  return field.split('.') as [keyof Settings, string?];
}

export function shownValue(settings: Settings, field: FieldName): string {
  const [key, part] = partsOf(field);
  const value = part ? (settings[key] as Record<string, number>)[part] : settings[key];
  return Array.isArray(value) ? value.join(', ') : String(value ?? '');
}

/** Only what was typed in is sent, so the form can't undo a change made elsewhere since it was opened. */
export function changeOf(typed: Typed, settings: Settings): Input<'PUT /api/settings'> {
  const change: Record<string, unknown> = {};
  for (const [field, text] of Object.entries(typed)) {
    const [key, part] = partsOf(field);
    // A range of days is checked as a whole; each fee stands alone.
    if (part)
      change[key] = {
        ...(!ZONED_SETTINGS.some((zoned) => zoned === key) && (settings[key] as object)),
        ...(change[key] as object),
        [part]: text,
      };
    else change[key] = text;
  }
  return change;
}
