import type { Language } from '../language';

// Content keeps a text's Tamil beside it: `titleTa` for `title`.

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function tamilOf(fields: Fields, name: string): string | undefined {
  const text = fields[`${name}Ta`];
  return typeof text === 'string' && text.trim() ? text : undefined;
}

/** A copy in which each text, however deep, has given way to its Tamil, where there is any. */
export function inTamil<Content>(content: Content): Content {
  if (Array.isArray(content)) return content.map(inTamil) as Content;
  if (!isFields(content)) return content;
  const fields = Object.entries(content).map(([name, value]) => [
    name,
    tamilOf(content, name) ?? inTamil(value),
  ]);
  return Object.fromEntries(fields);
}

export function contentIn<Content>(language: Language, content: Content): Content {
  return language === 'ta' ? inTamil(content) : content;
}

function* partsOf(content: unknown): Generator<Fields> {
  if (isFields(content)) yield content;
  if (isFields(content) || Array.isArray(content))
    for (const part of Object.values(content)) yield* partsOf(part);
}

/**
 * A list that is sent replaces the one before, and a program that knows only English sends no Tamil. So a text
 * that comes back unchanged, with no word of its Tamil, is given the Tamil that it had.
 */
export function keepTamil(sent: unknown, before: unknown): void {
  const known = new Map<string, string | undefined>();
  for (const fields of partsOf(before)) {
    for (const [name, text] of Object.entries(fields))
      if (tamilOf(fields, name)) known.set(`${name} ${text}`, tamilOf(fields, name));
  }
  for (const fields of partsOf(sent)) {
    for (const [name, text] of Object.entries(fields)) {
      const tamil = typeof text === 'string' && known.get(`${name} ${text}`);
      if (tamil && fields[`${name}Ta`] === undefined) fields[`${name}Ta`] = tamil;
    }
  }
}
