import { addDays } from '../delivery/calendar';
import type { Zone } from '../delivery/zones';
import type { Language } from '../i18n/locale';
import { formatRupees } from '../money/paise';
import type { Settings } from './settings';
import { fill } from '../i18n/template';

export function dayRangeText({ min, max }: Settings['deliveryDays']): string {
  return min === max ? String(max) : `${min}-${max}`;
}

const WITH_KILO_FEE: Record<Language, string> = {
  en: '{fee} (plus {kiloFee} for each started kilo after the first)',
  ta: '{fee} (முதல் கிலோவுக்கு மேல் தொடங்கும் ஒவ்வொரு கிலோவுக்கும் கூடுதலாக {kiloFee})',
};
const A_SUNDAY = '2023-01-01';

function daysInWords(days: string[], parts: Intl.DateTimeFormatOptions, language: Language): string {
  const locale = language === 'en' ? 'en-GB' : 'ta-IN';
  const format = new Intl.DateTimeFormat(locale, { ...parts, timeZone: 'UTC' });
  return new Intl.ListFormat(locale).format(days.map((day) => format.format(new Date(day))));
}

/**
 * What a policy or an FAQ can say by writing {name}, so that it never contradicts the settings. Takes them as served.
 * `language` is the text's, and closed days before `today` are left out.
 */
export function placeholderValues(
  settings: Settings,
  language: Language = 'en',
  today = '',
): Record<string, string> {
  const { shopName, contactPhone, contactEmail, grievanceOfficer, homeDistrict, gstin, fssai } = settings;
  const { deliveryFees, extraKgFee, freeDeliveryAbove, closedWeekdays, closedDays, cutOffTime } = settings;
  // The fee for weight comes with the zone's own, so that a page written before it was set stays true.
  function feeOf(zone: Zone): string {
    const [fee, kiloFee] = [formatRupees(deliveryFees[zone]), formatRupees(extraKgFee[zone])];
    return extraKgFee[zone] > 0 ? fill(WITH_KILO_FEE[language], { fee, kiloFee }) : fee;
  }
  const weekdays = closedWeekdays.map((weekday) => addDays(A_SUNDAY, weekday || 7)).sort();
  const holidays = closedDays.filter((day) => day >= today).sort();
  return {
    shopName,
    contactPhone,
    contactEmail,
    grievanceOfficer,
    homeDistrict,
    gstin,
    fssai,
    legalName: settings.legalName || shopName,
    address: settings.address.replace(/,?\s*\n/g, ', '),
    localFee: feeOf('local'),
    stateFee: feeOf('state'),
    nationalFee: feeOf('national'),
    freeDeliveryAbove: freeDeliveryAbove === null ? '' : formatRupees(freeDeliveryAbove),
    closedWeekdays: daysInWords(weekdays, { weekday: 'long' }, language),
    closedDays: daysInWords(holidays, { dateStyle: 'long' }, language),
    cutOffTime,
    maxQuantity: String(settings.maxQuantity),
    processingDays: dayRangeText(settings.processingDays),
    deliveryDays: dayRangeText(settings.deliveryDays),
    damageReportDays: String(settings.damageReportDays),
    returnDays: settings.returnDays ? String(settings.returnDays) : '',
  };
}

export function emptyPlaceholders(text: string, values: Record<string, string>): string[] {
  return [...text.matchAll(/\{(\w+)\}/g)]
    .filter(([, name = '']) => values[name] === '')
    .map(([whole]) => whole);
}

/** A line that names a setting which is empty would be half a sentence, so it is left out. */
export function hasAllValues(text: string, values: Record<string, string>): boolean {
  return emptyPlaceholders(text, values).length === 0;
}

export function fillPlaceholders(text: string, values: Record<string, string>): string {
  const lines = text.split('\n').filter((line) => hasAllValues(line, values));
  return fill(lines.join('\n'), values).trim();
}
