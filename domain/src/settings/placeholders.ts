import { addDays } from '../delivery/calendar';
import type { Zone } from '../delivery/zones';
import type { Language } from '../i18n/locale';
import { formatRupees } from '../money/paise';
import type { Settings } from './settings';
import { trackerNames } from './trackers';
import { fill } from '../i18n/template';

export function dayRangeText({ min, max }: Settings['deliveryDays']): string {
  return min === max ? String(max) : `${min}-${max}`;
}

const WITH_KILO_FEE: Record<Language, string> = {
  en: '{fee} (plus {kiloFee} for each started kilo after the first)',
  ta: '{fee} (முதல் கிலோவுக்கு மேல் தொடங்கும் ஒவ்வொரு கிலோவுக்கும் கூடுதலாக {kiloFee})',
};
const TRACKERS: Record<Language, { none: string; some: string }> = {
  en: {
    none: 'We use no advertising trackers.',
    some: 'Only if you agree, we tell {names} what you look at and buy here, to measure our shop and our advertisements. They set cookies of their own. You can change your choice at the foot of any page.',
  },
  ta: {
    none: 'விளம்பரத்துக்காக உங்களை நாங்கள் பின்தொடர்வதில்லை.',
    some: 'நீங்கள் ஒப்புக்கொண்டால் மட்டும், கடையையும் விளம்பரங்களையும் அளவிட, இங்கே நீங்கள் பார்ப்பதையும் வாங்குவதையும் {names} உடன் பகிர்வோம். அவர்கள் தங்கள் குக்கீகளை வைப்பார்கள். எந்தப் பக்கத்தின் அடியிலும் உங்கள் தேர்வை மாற்றலாம்.',
  },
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
  const trackers = trackerNames(settings);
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
    localDays: dayRangeText(settings.transitDays.local),
    stateDays: dayRangeText(settings.transitDays.state),
    deliveryDays: dayRangeText(settings.deliveryDays),
    damageReportDays: String(settings.damageReportDays),
    returnDays: settings.returnDays ? String(settings.returnDays) : '',
    trackers: fill(TRACKERS[language][trackers ? 'some' : 'none'], { names: trackers }),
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
