import { ENGLISH, entriesOf, type Language, type Locale } from '@porunai/domain/i18n/locale';
import { loadTranslations, type TranslationPart } from '../text/load-translations';

/** Where a Tamil page's data has the Tamil names of the categories and districts, by their English ones. */
export const NAMES_KEY = 'names';

/** The locale, with all the translations that a page starts with. The server and the browser both use this, so they render alike. */
export async function loadLocale(
  language: Language,
  parts: TranslationPart[],
  data: Record<string, unknown>,
): Promise<Locale> {
  if (language === 'en') return ENGLISH;
  const locale = { language, words: new Map(entriesOf('groups', { ...(data[NAMES_KEY] as object) })) };
  await Promise.all(parts.map((part) => loadTranslations(part, locale)));
  return locale;
}
