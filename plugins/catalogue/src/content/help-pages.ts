import { indiaDay } from '@porunai/domain/delivery/calendar';
import { language, localName } from '@porunai/domain/i18n/locale';
import { inTamil } from '@porunai/domain/i18n/tamil/content-fields';
import { fillPlaceholders, hasAllValues, placeholderValues } from '@porunai/domain/settings/placeholders';
import { serveSettings } from '@porunai/domain/settings/settings';
import { DAY_MS } from '@porunai/domain/time/durations';
import { periodStart } from '@porunai/domain/time/india-time';
import { markStale, watchTime } from '@porunai/kit/changes/cache-invalidation';
import { now } from '@porunai/kit/clock';
import { settings } from '@porunai/kit/config/settings';
import type { Stored } from '../entries/stored';

// FAQs and policies quote the shop's settings.

/** They leave out the closed days that have passed, so they change at midnight. */
export function followDay(): void {
  let today = { start: 0, end: 0 };
  watchTime(() => {
    const time = now();
    if (time.getTime() >= today.start && time.getTime() < today.end) return;
    const start = periodStart('today', time).getTime();
    today = { start, end: start + DAY_MS };
    markStale('all');
  });
}

/** A text that has no Tamil stays English throughout, the settings that it quotes too. */
export function placeholders(hasTamil: boolean): Record<string, string> {
  const served = serveSettings(settings());
  const today = indiaDay(now());
  if (!hasTamil || language() === 'en') return placeholderValues(served, 'en', today);
  return placeholderValues({ ...inTamil(served), homeDistrict: localName(served.homeDistrict) }, 'ta', today);
}

/** Nothing, if its question or all of its answer quotes a setting that is empty. */
export function shownFaq(faq: Stored['faq']): { question: string; answer: string } | undefined {
  const values = placeholders(Boolean(faq.answerTa?.trim()));
  const [question, answer] = [faq.question ?? '', fillPlaceholders(faq.answer ?? '', values)];
  return answer && hasAllValues(question, values)
    ? { question: fillPlaceholders(question, values), answer }
    : undefined;
}
