import { StartError } from './start-error';

/** A variable's value, trimmed. An empty one counts as not set. */
export type Given = (name: string) => string | undefined;

/** One of two words. The first is the default. */
export function choice<Value extends string>(given: Given, name: string, values: [Value, Value]): Value {
  const typed = given(name);
  if (!typed) return values[0];
  const known = values.find((value) => value === typed.toLowerCase());
  if (!known) throw new StartError(`${name} must be ${values.join(' or ')}, not "${typed}".`);
  return known;
}

export function count(given: Given, name: string, usual: number, most: number): number {
  const typed = given(name) ?? String(usual);
  if (/^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= most) return Number(typed);
  throw new StartError(`${name} must be a whole number from 1 to ${most}, not "${typed}".`);
}

/** The values of variables that work only together: all of them, or undefined when none is set. */
export function together<const Names extends string[]>(
  given: Given,
  names: Names,
): { [Index in keyof Names]: string } | undefined {
  const missing = names.filter((name) => !given(name));
  if (missing.length === names.length) return undefined;
  if (missing.length > 0)
    throw new StartError(`${names.join(', ')} go together, but ${missing[0]} is not set.`);
  return names.map(given) as { [Index in keyof Names]: string };
}
