import { findTranslation } from '@porunai/domain/i18n/locale';
import { fill, type Values } from '@porunai/domain/i18n/template';

/** Gives the function that reads these texts. Without a catalogue of translations, as in the panel, they stay English. */
export function defineText<Key extends string>(
  english: Record<Key, string>,
  catalogue?: Parameters<typeof findTranslation>[0],
): (key: Key, values?: Values) => string {
  // A word whose part has not been loaded must not fail the page.
  return (key, values) => fill((catalogue && findTranslation(catalogue, key)) ?? english[key] ?? key, values);
}
