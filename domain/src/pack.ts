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
  label: string;
}

/**
 * Which SKU each pack keeps after a save; null where a pack is new. `owned` is every SKU that the product was
 * ever given, with its last size: a duplicated product carries another's SKUs, which don't count.
 */
export function keptSkus(
  before: SavedPack[],
  after: SavedPack[],
  owned: { sku: string; label: string }[],
): (string | null)[] {
  const clues: ((pack: SavedPack) => string | null | undefined)[] = [
    // Size comes first, so that rows retyped into another order don't change what is in a cart.
    (pack) => before.find((old) => old.label === pack.label)?.sku,
    // A size that was corrected.
    (pack) => before.find((old) => old.id === pack.id)?.sku,
    (pack) => pack.sku,
    // A pack that was removed and is back, and so finds its stock again.
    (pack) => owned.findLast((old) => old.label === pack.label)?.sku,
  ];
  const free = new Set(owned.map(({ sku }) => sku));
  const kept: (string | null)[] = after.map(() => null);
  for (const clue of clues) {
    after.forEach((pack, index) => {
      const sku = clue(pack);
      if (kept[index] === null && sku && free.delete(sku)) kept[index] = sku;
    });
  }
  return kept;
}
