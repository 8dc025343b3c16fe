import * as z from 'zod';
import { amount, errorKey, line, numeric } from '../../validation/fields';
import { toRupees } from '../../money/paise';
import { unitOf, UNITS } from '../pack';
import type { MessageKey } from '../../i18n/messages';
import { DIETS, type Diet } from './product';

// Values as people write them in forms and price lists.

const DIET_NAMES: Record<Diet, RegExp> = {
  Vegetarian: /^veg(etarian)?$/,
  'Non-vegetarian': /^non[ -]?veg(etarian)?$/,
  'Not food': /^no[nt][ -]?food$/,
};

export const typedUnit = line(20, 'product.packUnit')
  .transform(unitOf)
  .pipe(z.enum(UNITS, errorKey('product.packUnit')));

export const typedDiet = line(20, 'product.diet')
  .transform((typed) => DIETS.find((diet) => DIET_NAMES[diet].test(typed.toLowerCase())))
  .pipe(z.enum(DIETS, errorKey('product.diet')));

/** Any number, also as ₹1,250 or 1,000. Whether it is a good one is for the rules to say. */
export function typedNumber(key: MessageKey): z.ZodType<number, number | string> {
  return z.preprocess(
    (typed) => {
      const paise = amount.safeParse(typed).data;
      return paise === undefined ? typed : toRupees(paise);
    },
    numeric(z.number(errorKey(key))),
  ) as z.ZodType<number, number | string>;
}

export function typedPercent(key: MessageKey): z.ZodType<number, number | string> {
  return z.preprocess(
    (typed) => (typeof typed === 'string' ? typed.replace(/%\s*$/, '') : typed),
    numeric(z.number(errorKey(key))),
  ) as z.ZodType<number, number | string>;
}
