import { toIndiaClock } from '../../time/india-time';
import type { Locale } from '../locale';

// Written out, because the server and each phone would otherwise spell a Tamil date in their own way.

const MONTHS = 'ஜனவரி பிப்ரவரி மார்ச் ஏப்ரல் மே ஜூன் ஜூலை ஆகஸ்ட் செப்டம்பர் அக்டோபர் நவம்பர் டிசம்பர்'.split(
  ' ',
);
const PARTS_OF_DAY = [
  [3, 'இரவு'],
  [6, 'அதிகாலை'],
  [12, 'காலை'],
  [16, 'மதியம்'],
  [19, 'மாலை'],
  [24, 'இரவு'],
] as const;

const clockOf = (iso: string): string => toIndiaClock(new Date(iso));

function shortDay(iso: string): string {
  const clock = clockOf(iso);
  return `${Number(clock.slice(8, 10))} ${MONTHS[Number(clock.slice(5, 7)) - 1]}`;
}

function day(iso: string): string {
  return `${shortDay(iso)} ${clockOf(iso).slice(0, 4)}`;
}

function time(iso: string): string {
  const clock = clockOf(iso);
  const hour = Number(clock.slice(11, 13));
  const part = PARTS_OF_DAY.find(([until]) => hour < until)?.[1];
  return `${day(iso)}, ${part} ${hour % 12 || 12}${clock.slice(13)}`;
}

export const tamilDates = { time, day, shortDay } satisfies Locale['dates'];
