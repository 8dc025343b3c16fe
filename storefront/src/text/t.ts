import { translated } from '@porunai/domain/language';
import { fill, type Values } from '@porunai/domain/template';
import { en } from './en';

export type TextKey = keyof typeof en;

export function t(key: TextKey, values?: Values): string {
  return fill(translated('shop', key) ?? en[key], values);
}

export function itemCount(count: number): string {
  return t(count === 1 ? 'count.item' : 'count.items', { count });
}
