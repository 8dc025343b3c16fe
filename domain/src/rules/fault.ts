import { say, type SentenceKey } from '../sentences';
import type { Values } from '../template';

export type Path = (string | number)[];

/** Why content can't be saved, and at which field. */
export interface Fault {
  path: Path;
  message: string;
}

export function faultAt(path: Path, key: SentenceKey, values?: Values): Fault {
  return { path, message: say(key, values) };
}

export function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return !value.trim();
  return Array.isArray(value) ? value.length === 0 : value === null || value === undefined;
}

/** A fault for each of these fields that is empty. */
export function blanks<Entry extends object>(
  entry: Entry | null,
  fields: (keyof Entry & string)[],
  key: SentenceKey,
  under: Path = [],
): Fault[] {
  return fields.filter((field) => isBlank(entry?.[field])).map((field) => faultAt([...under, field], key));
}
