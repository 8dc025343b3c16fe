import * as z from 'zod';
import { amount, email, fault, line, requiredLine, wholeNumber } from './fields';
import { toRupees, type Paise } from './money';
import { findDistrict } from './places';

export interface DeliveryRules {
  /** The district of Tamil Nadu that pays the `local` fee. */
  homeDistrict: string;
  deliveryFees: { local: Paise; state: Paise; national: Paise };
  /** Goods worth this much or more travel free. Null turns that off. */
  freeDeliveryAbove: Paise | null;
}

export interface Settings extends DeliveryRules {
  shopName: string;
  contactPhone: string;
  contactEmail: string;
  /** How many of one pack an order may have. */
  maxPerPack: number;
}

export const DEFAULT_SETTINGS: Settings = {
  shopName: 'Porunai',
  contactPhone: '',
  contactEmail: '',
  homeDistrict: 'Tirunelveli',
  deliveryFees: { local: 20_00, state: 65_00, national: 80_00 },
  freeDeliveryAbove: null,
  maxPerPack: 5,
};

export const settingsChange = z
  .strictObject({
    shopName: requiredLine(60, 'address.name'),
    contactPhone: line(30),
    contactEmail: z.union([z.literal(''), email], fault('address.email')),
    homeDistrict: line(80)
      .transform(findDistrict)
      .pipe(z.string(fault('address.districtUnknown'))),
    deliveryFees: z.strictObject({ local: amount, state: amount, national: amount }).partial(),
    freeDeliveryAbove: amount.nullable(),
    maxPerPack: wholeNumber(1, 1000),
  })
  .partial();
export type SettingsChange = z.output<typeof settingsChange>;

export const servedSettings = z.object({
  shopName: z.string(),
  contactPhone: z.string(),
  contactEmail: z.string(),
  homeDistrict: z.string(),
  deliveryFees: z.object({ local: z.number(), state: z.number(), national: z.number() }),
  freeDeliveryAbove: z.number().nullable(),
  maxPerPack: z.number(),
});

/** Settings as the API serves them, with amounts in rupees. */
export function serveSettings(settings: Settings): z.output<typeof servedSettings> {
  const { deliveryFees: fees, freeDeliveryAbove } = settings;
  return {
    ...settings,
    deliveryFees: {
      local: toRupees(fees.local),
      state: toRupees(fees.state),
      national: toRupees(fees.national),
    },
    freeDeliveryAbove: freeDeliveryAbove === null ? null : toRupees(freeDeliveryAbove),
  };
}
