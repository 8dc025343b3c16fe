import { fill, type Values } from '@porunai/domain/template';
import { en } from './en';

export type TextKey = keyof typeof en;

export function t(key: TextKey, values?: Values): string {
  return fill(en[key], values);
}

export function itemCount(count: number): string {
  return t(count === 1 ? 'count.item' : 'count.items', { count });
}

/** In India's time, wherever the reader is. */
export function formatTime(iso: string): string {
  return new Date(iso).toLocaleString('en-IN', {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone: 'Asia/Kolkata',
  });
}
