import { currentLocale } from '@porunai/domain/i18n/locale';

// Tamil comes in two parts, so that a first look at the shop stays within its budget of script.
const PARTS = {
  browsing: () => import('./ta/browsing'),
  buying: () => import('./ta/buying'),
};
export type Part = keyof typeof PARTS;

/** Its source file, as the build's manifest names it. */
export function moduleOf(part: Part): string {
  return `src/text/ta/${part}.ts`;
}

/** Fetches a part of the words, for a speech that isn't English. */
export async function learn(part: Part, learner = currentLocale()): Promise<void> {
  if (!learner.words) return;
  const { words, dates } = (await PARTS[part]()).default;
  for (const [key, text] of words) learner.words.set(key, text);
  learner.dates ??= dates;
}
