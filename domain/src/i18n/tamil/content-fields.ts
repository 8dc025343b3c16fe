import type { Language } from '../locale';

// Content keeps a text's Tamil beside it: `titleTa` for `title`.

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function isWritten(text: unknown): text is string {
  return typeof text === 'string' && text.trim() !== '';
}

export function tamilOf(fields: object, name: string): string | undefined {
  const text = (fields as Fields)[`${name}Ta`];
  return isWritten(text) ? text : undefined;
}

/** A copy in which each text, however deep, has given way to its Tamil, where there is any. */
export function inTamil<Content>(content: Content): Content {
  if (Array.isArray(content)) return content.map(inTamil) as Content;
  if (!isFields(content)) return content;

  const copy: Fields = { ...content };
  for (const name in content) {
    const value = content[name];
    if (value && typeof value === 'object') copy[name] = inTamil(value);
    else if (name.endsWith('Ta') && isWritten(value) && Object.hasOwn(content, name.slice(0, -2)))
      copy[name.slice(0, -2)] = value;
  }
  return copy as Content;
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
