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

export function isProductKey(key: string): boolean {
  return key !== GROUPS && !key.includes(' ');
}
