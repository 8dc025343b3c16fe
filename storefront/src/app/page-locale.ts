import { ENGLISH, entriesOf, type Language, type Locale } from '@porunai/domain/i18n/locale';
import { learn, type Part } from '../text/load-translations';

/** Where a Tamil page's data has the Tamil names of the categories and districts, by their English ones. */
export const NAMES_KEY = 'names';

/** All the words that a page starts with. The server and the browser both use this, so they render alike. */
export async function speechFor(
  language: Language,
  parts: Part[],
  data: Record<string, unknown>,
): Promise<Locale> {
  if (language === 'en') return ENGLISH;
  const speech = { language, words: new Map(entriesOf('groups', { ...(data[NAMES_KEY] as object) })) };
  await Promise.all(parts.map((part) => learn(part, speech)));
  return speech;
}
