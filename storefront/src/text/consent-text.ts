import { language } from '@porunai/domain/i18n/locale';
import { fill, type Values } from '@porunai/domain/i18n/template';
import { consentEn } from './en/consent';
import { consent } from './ta/consent';

/** Both languages come with the question itself, so a shop that never asks it loads neither. */
export function consentText(key: keyof typeof consentEn, values?: Values): string {
  return fill((language() === 'ta' ? consent : consentEn)[key], values);
}
