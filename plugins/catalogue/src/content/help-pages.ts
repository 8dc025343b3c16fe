import { indiaDay } from '@porunai/domain/delivery/calendar';
import { language, localName } from '@porunai/domain/i18n/locale';
import { inTamil } from '@porunai/domain/i18n/tamil/content-fields';
import { fillPlaceholders, hasAllValues, placeholderValues } from '@porunai/domain/settings/placeholders';
import { serveSettings } from '@porunai/domain/settings/settings';
import { now } from '@porunai/kit/clock';
import { settings } from '@porunai/kit/config/settings';
import type { Stored } from '../entries/repository';

// FAQs and policies quote the shop's settings.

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
