export type Values = Record<string, string | number>;

/** Puts values in a template's {places}, in one pass so that a value's own braces stay text. */
export function fill(template: string, values: Values = {}): string {
  return template.replace(/\{(\w+)\}/g, (place, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : place,
  );
}
