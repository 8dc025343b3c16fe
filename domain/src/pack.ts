export const UNITS = ['g', 'kg', 'ml', 'l', 'pcs'] as const;
export type Unit = (typeof UNITS)[number];

/** How many lines one cart or order can have. */
export const MAX_LINES = 30;

export interface PackSize {
  value: number;
  unit: Unit;
}

export function packLabel({ value, unit }: PackSize): string {
  return `${value}${unit}`;
}

/** How a pack is named in a sentence: Tirunelveli Halwa (250g). */
export function packName(product: string, label: string): string {
  return `${product} (${label})`;
}

export interface SavedPack {
  /** The CMS's row id. A save may replace it, so it only helps to recognise a pack. */
  id: number;
  sku: string | null;
  value: number | null;
  unit: Unit | null;
}

/**
 * Which SKU each pack keeps after a save; null where a pack is new. A pack is recognised by its row,
 * then by a SKU that this product owns (a duplicated product carries another's), then by its size.
 */
export function keptSkus(before: SavedPack[], after: SavedPack[], owned: string[]): (string | null)[] {
  const clues: ((pack: SavedPack) => string | null | undefined)[] = [
    (pack) => before.find((old) => old.id === pack.id)?.sku,
    (pack) => pack.sku,
    (pack) => before.find((old) => old.value === pack.value && old.unit === pack.unit)?.sku,
  ];
  const free = new Set(owned);
  const kept: (string | null)[] = after.map(() => null);
  for (const clue of clues) {
    after.forEach((pack, index) => {
      const sku = clue(pack);
      if (kept[index] === null && sku && free.delete(sku)) kept[index] = sku;
    });
  }
  return kept;
}
