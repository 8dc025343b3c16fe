// A change to the catalogue names the least that must be read again: a product by its id, or one of these.
// Reading all of 10,000 products takes seconds, and checkout waits for it.

/** The categories and districts, without their products. */
export const GROUPS = 'groups';

/** The products that were under this name. */
export function groupKey(name: string): string {
  return `group ${name}`;
}

/** The products that show this file of the media library. */
export function fileKey(id: number): string {
  return `file ${id}`;
}

const IMPORTED = 'imported ';

/** A product that an import has added. It may wait a little, to be shown with the next ones. */
export function importedKey(id: string): string {
  return IMPORTED + id;
}

export function importedIdsIn(keys: Set<string>): string[] {
  return [...keys].filter((key) => key.startsWith(IMPORTED)).map((key) => key.slice(IMPORTED.length));
}

export function isProductKey(key: string): boolean {
  return key !== GROUPS && !key.includes(' ');
}
