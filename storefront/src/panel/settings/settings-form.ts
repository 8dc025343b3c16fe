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
    'transitDays.local.min',
    'transitDays.local.max',
    'transitDays.state.min',
    'transitDays.state.max',
    'deliveryDays.min',
    'deliveryDays.max',
    'damageReportDays',
    'returnDays',
  ],
  freshness: ['freshPercent', 'freshDays', 'perishableDays'],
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

type Parts = Record<string, unknown>;

function valueAt(settings: Settings, path: string[]): unknown {
  return path.reduce<unknown>((whole, part) => (whole as Parts)[part], settings);
}

export function shownValue(settings: Settings, field: FieldName): string {
  const value = valueAt(settings, field.split('.'));
  return Array.isArray(value) ? value.join(', ') : String(value ?? '');
}

/** Only what was typed in is sent, so the form can't undo a change made elsewhere since it was opened. */
export function changeOf(typed: Typed, settings: Settings): Input<'PUT /api/settings'> {
  const change: Parts = {};
  for (const [field, text] of Object.entries(typed)) {
    const path = field.split('.');
    let whole = change;
    for (const [at, part] of path.slice(0, -1).entries()) {
      // A range of days is checked as a whole; each zone stands alone.
      const isZoned = ZONED_SETTINGS.some((zoned) => zoned === part);
      whole = (whole[part] ??= isZoned
        ? {}
        : { ...(valueAt(settings, path.slice(0, at + 1)) as Parts) }) as Parts;
    }
    whole[path.at(-1) ?? field] = text;
  }
  return change;
}
