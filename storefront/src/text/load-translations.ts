import { currentLocale, type Language } from '@porunai/domain/i18n/locale';
import { en } from './en';

// The words come in parts, so that a first look at the shop stays within its budget of script.
// English for browsing is in the shared script. `buying` includes `cart`, and in English they are the same.
const TAMIL = {
  browsing: () => import('./ta/browsing'),
  cart: () => import('./ta/cart'),
  buying: () => import('./ta/buying'),
};
export type TranslationPart = keyof typeof TAMIL;

/** The source files of these parts, as the build's manifest names them. */
export function modulesOf(language: Language, parts: TranslationPart[]): string[] {
  if (language === 'en') return parts.some((part) => part !== 'browsing') ? ['src/text/en/buying.ts'] : [];
  return parts.map((part) => `src/text/${language}/${part}.ts`);
}

/** Fetches a part of the shop's words, in the locale's language. */
export async function loadTranslations(part: TranslationPart, locale = currentLocale()): Promise<void> {
  if (locale.words) {
    const { words, dates } = (await TAMIL[part]()).default;
    for (const [key, text] of words) locale.words.set(key, text);
    locale.dates ??= dates;
  } else if (part !== 'browsing') Object.assign(en, (await import('./en/buying')).buyingEn);
}
