export const LANGUAGES = ['en', 'ta'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A language other than English, as far as it is needed. What it lacks is said in English. */
export interface Locale {
  language: Language;
  /** By catalogue and key, as `entriesOf` names them. */
  words?: Map<string, string>;
  dates?: Record<'time' | 'day' | 'shortDay', (iso: string) => string>;
}

type Catalogue =
  | 'messages'
  | 'units'
  | 'places'
  | 'groups'
  | 'deal'
  | 'shop'
  | 'signIn'
  | 'payment'
  | 'selling';

export const ENGLISH: Locale = { language: 'en' };

let source = (): Locale => ENGLISH;

/** Says how to know who is being spoken to: on the server by the request, in the browser by the page. */
export function setLocaleResolver(finder: () => Locale): void {
  source = finder;
}

export function currentLocale(): Locale {
  return source();
}

export function language(): Language {
  return source().language;
}

export function findTranslation(catalogue: Catalogue, key: string): string | undefined {
  return source().words?.get(`${catalogue}:${key}`);
}

export function entriesOf(catalogue: Catalogue, words: Record<string, string>): [string, string][] {
  return Object.entries(words).map(([key, text]) => [`${catalogue}:${key}`, text]);
}

/** A category, a district or a state as it is shown. In addresses, filters and orders it keeps its English name. */
export function localName(name: string): string {
  return findTranslation('groups', name) ?? findTranslation('places', name) ?? name;
}

const TAMIL_PREFIX = /^\/ta(?=[/?#]|$)/i;

export function languageAt(path: string): Language {
  return TAMIL_PREFIX.test(path) ? 'ta' : 'en';
}

/** A page's address in a language, from its address in any. It never starts with two slashes, which would name another site. */
export function pathIn(wanted: Language, path: string): string {
  const rest = path.replace(TAMIL_PREFIX, '').replace(/^[/\\]+/, '');
  if (wanted === 'en') return `/${rest}`;
  return /^[^?#]/.test(rest) ? `/ta/${rest}` : `/ta${rest}`;
}

/** A page's addresses by `hreflang`, for search engines. */
export function versionsOf(path: string): [hreflang: string, path: string][] {
  return [...LANGUAGES, 'x-default'].map((name) => [name, pathIn(name === 'ta' ? name : 'en', path)]);
}

export function localPath(path: string): string {
  return pathIn(language(), path);
}

/** The address of a call, asking for its answer in the language being spoken. */
export function localCall(url: string): string {
  return language() === 'en' ? url : `${url}${url.includes('?') ? '&' : '?'}lang=${language()}`;
}
