import { formatMessage, type MessageKey } from '../i18n/messages';
import type { Values } from '../i18n/template';

export type Path = (string | number)[];

/** Why content can't be saved, and at which field. */
export interface ContentError {
  path: Path;
  message: string;
}

export function errorAt(path: Path, key: MessageKey, values?: Values): ContentError {
  return { path, message: formatMessage(key, values) };
}

export function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return !value.trim();
  return Array.isArray(value) ? value.length === 0 : value === null || value === undefined;
}

/** An error for each of these fields that is empty. */
export function requireFields<Entry extends object>(
  entry: Entry | null,
  fields: (keyof Entry & string)[],
  key: MessageKey,
  under: Path = [],
): ContentError[] {
  return fields.filter((field) => isBlank(entry?.[field])).map((field) => errorAt([...under, field], key));
}
