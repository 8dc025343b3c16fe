// The office's list of customers, and what it may write about each.

export const CUSTOMER_SORTS = ['recent', 'spent', 'owed'] as const;

export const MAX_CUSTOMER_NOTE = 5000;
export const MAX_TAGS = 50;
export const MAX_TAG_LENGTH = 60;

/** Each once, whatever its letter case. A comma parts two tags. */
export function distinctTags(typed: string[]): string[] {
  const tags = new Map<string, string>();
  for (const part of typed.flatMap((text) => text.split(','))) {
    const tag = part.replace(/\s+/g, ' ').trim();
    if (tag && !tags.has(tag.toLowerCase())) tags.set(tag.toLowerCase(), tag);
  }
  return [...tags.values()];
}
