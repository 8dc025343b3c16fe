type Lookup = (sku: string) => Promise<number | undefined>;

let lookup: Lookup | undefined;

/** A gift box's stock follows from other packs, and only `catalogue` knows which. */
export function setDerivedLevels(given: Lookup): void {
  lookup = given;
}

/** Undefined for a pack whose stock is its own. */
export async function derivedLevelOf(sku: string): Promise<number | undefined> {
  return lookup?.(sku);
}
