import { defineText } from './define-text';
import { en } from './en';

export const t = defineText(en, 'shop');

export function itemCount(count: number): string {
  return t(count === 1 ? 'count.item' : 'count.items', { count });
}
