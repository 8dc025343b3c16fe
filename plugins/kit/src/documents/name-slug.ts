import { slugOf } from '@porunai/domain/catalogue/slug';
import { romanise, romaniseTamil } from './romanise';

/** The address that a name asks for, in any of India's scripts. Room is left for a number, as a slug is cut at 80 characters. */
export function slugFromName(name: string, fallback = 'product'): string {
  const visible = name.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return slugOf(slugOf(romaniseTamil(romanise(visible))).slice(0, 72)) || fallback;
}
