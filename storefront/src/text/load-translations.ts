import { currentLocale, type Language } from '@porunai/domain/i18n/locale';
import { en } from './en';

// The words come in two parts, so that a first look at the shop stays within its budget of script.
// English for browsing is in the shared script.
const TAMIL = {
  browsing: () => import('./ta/browsing'),
  buying: () => import('./ta/buying'),
};
export type TranslationPart = keyof typeof TAMIL;

/** The source files of these parts, as the build's manifest names them. */
export function modulesOf(language: Language, parts: TranslationPart[]): string[] {
  const fetched = parts.filter((part) => language !== 'en' || part === 'buying');
  return fetched.map((part) => `src/text/${language}/${part}.ts`);
}

/** Fetches a part of the shop's words, in the locale's language. */
export async function loadTranslations(part: TranslationPart, locale = currentLocale()): Promise<void> {
  if (locale.words) {
    const { words, dates } = (await TAMIL[part]()).default;
    for (const [key, text] of words) locale.words.set(key, text);
    locale.dates ??= dates;
  } else if (part === 'buying') Object.assign(en, (await import('./en/buying')).buyingEn);
}
