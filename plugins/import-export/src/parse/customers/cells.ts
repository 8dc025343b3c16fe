import { formatMessage } from '@porunai/domain/i18n/messages';
import { internationalNumber } from '@porunai/domain/identity/phone';
import type { Paise } from '@porunai/domain/money/paise';
import { amount, email } from '@porunai/domain/validation/fields';
import { plain } from '@porunai/domain/validation/typed-number';
import { excerpt } from '../issues';
import { isAbroad } from './addresses';
import type { Field, Row } from './columns';

export type Warn = (message: string) => void;

export const MAX_NAME = 100;

/** One line, cut between letters. */
export function shortened(text: string, length: number): string {
  return text
    .replace(/\s+/g, ' ')
    .normalize()
    .slice(0, length)
    .replace(/\p{Cs}$/u, '')
    .trim();
}

/** Of several numbers in a cell, the first mobile. Abroad, ten digits with no country code are no Indian number. */
export function phoneIn(row: Row, field: Field, warn: Warn): string | undefined {
  const cell = row.text(field);
  if (!cell) return undefined;
  const numbers = plain(cell.slice(0, 200))
    .replace(/^(\d{10,12})\.0+$/, '$1')
    .split(/[,;/]| or /)
    .map((number) => number.trim())
    .filter((number) => !isAbroad(row) || number.startsWith('+'));
  const phone = numbers.map(internationalNumber).find(Boolean);
  const key = /^\d[.,]\d+e\+\d+$/i.test(cell) ? 'customerFile.shortenedPhone' : 'customerFile.phone';
  if (!phone) warn(formatMessage(key, { cell: excerpt(cell) }));
  return phone ?? undefined;
}

export function emailIn(row: Row, warn: Warn): string | undefined {
  const cell = row.text('email');
  if (!cell) return undefined;
  const { data } = email.safeParse(cell.replace(/^mailto:/i, ''));
  if (!data) warn(formatMessage('customerFile.email', { cell: excerpt(cell) }));
  return data;
}

export function consentIn(row: Row, field: Field, warn: Warn): boolean | undefined {
  const cell = row.text(field);
  if (/^(yes|y|true|1|subscribed|ஆம்)$/i.test(cell)) return true;
  if (/^(no|n|false|0|(un|not[ _])subscribed|இல்லை)$/i.test(cell)) return false;
  if (cell) warn(formatMessage('customerFile.consent', { cell: excerpt(cell) }));
  return undefined;
}

export function amountIn(row: Row, field: Field): Paise | undefined {
  return amount.safeParse(row.text(field)).data;
}
