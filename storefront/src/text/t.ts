import { findTranslation } from '@porunai/domain/i18n/locale';
import { fill, type Values } from '@porunai/domain/i18n/template';
import { en } from './en';

export type TextKey = keyof typeof en;

export function t(key: TextKey, values?: Values): string {
  return fill(findTranslation('shop', key) ?? en[key], values);
}

export function itemCount(count: number): string {
  return t(count === 1 ? 'count.item' : 'count.items', { count });
}
