import { toIndiaClock } from '../time/india-time';

export const CREDIT_NOTE_PREFIX = 'CN';
export const MAX_FIRST_NUMBER = 999_999;
const MAX_NUMBER_LENGTH = 16;

/** The year in which the financial year began: on 1 April, in India. */
export function financialYearOf(time: Date): number {
  const [year = 0, month = 0] = toIndiaClock(time).split('-').map(Number);
  return month < 4 ? year - 1 : year;
}

/** The GST portal takes no number that starts with 0 or a mark. */
export function isInvoicePrefix(text: string): boolean {
  return /^[A-Z][A-Z\d]{0,3}$/.test(text) && text !== CREDIT_NOTE_PREFIX;
}

/** INV/26-27/0001. A position too long for that gives up the marks, so that a busy year never runs out. */
export function documentNumber(prefix: string, year: number, position: number): string {
  const [from, to] = [year, year + 1].map((one) => String(one).slice(-2));
  const usual = `${prefix}/${from}-${to}/${String(position).padStart(4, '0')}`;
  return usual.length <= MAX_NUMBER_LENGTH ? usual : `${prefix}-${from}${to}${position}`;
}
