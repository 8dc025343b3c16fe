import { currentLocale } from '@porunai/domain/i18n/locale';

// Tamil comes in two parts, so that a first look at the shop stays within its budget of script.
const PARTS = {
  browsing: () => import('./ta/browsing'),
  buying: () => import('./ta/buying'),
};
export type TranslationPart = keyof typeof PARTS;

/** Its source file, as the build's manifest names it. */
export function moduleOf(part: TranslationPart): string {
  return `src/text/ta/${part}.ts`;
}

/** Fetches a part of the translations, for a locale that isn't English. */
export async function loadTranslations(part: TranslationPart, locale = currentLocale()): Promise<void> {
  if (!locale.words) return;
  const { words, dates } = (await PARTS[part]()).default;
  for (const [key, text] of words) locale.words.set(key, text);
  locale.dates ??= dates;
}
