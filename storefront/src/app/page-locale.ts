import { ENGLISH, entriesOf, type Language, type Locale } from '@porunai/domain/i18n/locale';

/** Where a Tamil page's data has the Tamil names of the categories and districts, by their English ones. */
export const NAMES_KEY = 'names';

/** A page's locale, before its words are loaded. The server and the browser both use this, so they render alike. */
export function localeOf(language: Language, data: Record<string, unknown>): Locale {
  if (language === 'en') return ENGLISH;
  return { language, words: new Map(entriesOf('groups', { ...(data[NAMES_KEY] as object) })) };
}
