import { AsyncLocalStorage } from 'node:async_hooks';
import { ENGLISH, setLocaleResolver, type Locale } from '@porunai/domain/i18n/locale';
import { TAMIL } from '@porunai/domain/i18n/tamil/locale';

const current = new AsyncLocalStorage<Locale>();
setLocaleResolver(() => current.getStore() ?? ENGLISH);

/**
 * Does work, and all that it awaits, in a language; an unknown one is English. Whatever is kept in memory for others
 * must be built without asking for the language, because any request may be the one that refreshes it.
 */
export function withLocale<Result>(language: unknown, work: () => Result): Result {
  return current.run(language === 'ta' ? TAMIL : ENGLISH, work);
}
