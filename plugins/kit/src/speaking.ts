import { AsyncLocalStorage } from 'node:async_hooks';
import { ENGLISH, findSpeechBy, type Speech } from '@porunai/domain/language';
import { TAMIL } from '@porunai/domain/tamil/speech';

const current = new AsyncLocalStorage<Speech>();
findSpeechBy(() => current.getStore() ?? ENGLISH);

/**
 * Does work, and all that it awaits, in a language; an unknown one is English. Whatever is kept in memory for others
 * must be built without asking for the language, because any request may be the one that refreshes it.
 */
export function speaking<Result>(language: unknown, work: () => Result): Result {
  return current.run(language === 'ta' ? TAMIL : ENGLISH, work);
}
