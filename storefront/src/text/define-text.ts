import { findTranslation, language } from '@porunai/domain/i18n/locale';
import { fill, type Values } from '@porunai/domain/i18n/template';

/** Gives the function that reads these texts. Without a catalogue of translations, as in the panel, they stay English. */
export function defineText<Key extends string>(
  english: Record<Key, string>,
  catalogue?: Parameters<typeof findTranslation>[0],
): (key: Key, values?: Values) => string {
  // A word whose part has not been loaded must not fail the page.
  return (key, values) => fill((catalogue && findTranslation(catalogue, key)) ?? english[key] ?? key, values);
}

/** For a few texts that bring their Tamil with them, so that a page which doesn't say them loads neither. */
export function defineBilingualText<Key extends string>(
  english: Record<Key, string>,
  tamil: Record<NoInfer<Key>, string>,
): (key: Key, values?: Values) => string {
  return (key, values) => fill((language() === 'ta' ? tamil : english)[key], values);
}
