import { ZONES, type Zone } from '../delivery/zones';
import { countPacks, legiblePack, packName, type Box, type Fillable, type PackCount } from './pack';

// Gift boxes: packs that are made of other packs.

/** The packs that a box holds, or may hold. */
export function skusIn({ contents, fillable }: Box): string[] {
  return contents?.map(({ sku }) => sku) ?? fillable?.choices ?? [];
}

/** Each pack once, where it first stood. */
export function mergeCounts(counts: PackCount[]): PackCount[] {
  const merged = new Map<string, number>();
  for (const { sku, quantity } of counts) merged.set(sku, quantity + (merged.get(sku) ?? 0));
  return [...merged].map(([sku, quantity]) => ({ sku, quantity }));
}

export function fits(filling: PackCount[], { size, choices }: Fillable): boolean {
  return countPacks(filling) === size && filling.every(({ sku }) => choices.includes(sku));
}

/** How many boxes the stock makes. `stockOf` gives Infinity for a pack that has no count. */
export function boxesFrom({ contents, fillable }: Box, stockOf: (sku: string) => number): number {
  if (fillable)
    return Math.floor(fillable.choices.reduce((sum, sku) => sum + stockOf(sku), 0) / fillable.size);
  return Math.min(...(contents ?? []).map(({ sku, quantity }) => Math.floor(stockOf(sku) / quantity)));
}

export function shortestShelfLife(days: (number | null)[]): number | null {
  const known = days.filter((each) => each !== null);
  return known.length > 0 ? Math.min(...known) : null;
}

/** Undefined stands for everywhere. */
export function sharedZones(lists: (readonly Zone[] | undefined)[]): Zone[] {
  return ZONES.filter((zone) => lists.every((zones) => zones?.includes(zone) ?? true));
}

/** Lists such as "Wheat, milk" as one list, with nothing twice. */
export function joinLists(lists: string[]): string {
  const entries = new Map<string, string>();
  // A comma inside brackets belongs to its entry.
  for (const typed of lists.flatMap((list) => list.split(/[,;\n](?![^()]*\))/))) {
    const entry = typed.trim().replace(/\.$/, '');
    if (entry && !entries.has(entry.toLowerCase())) entries.set(entry.toLowerCase(), entry);
  }
  return [...entries.values()].join(', ');
}

/** A box is vegetarian only if all the food in it is marked so. */
export function dietOfAll<Diet extends string>(diets: (Diet | null)[]): Diet | null {
  const first = (name: string): Diet | undefined => diets.find((diet) => diet === name) ?? undefined;
  if (diets.includes(null)) return first('Non-vegetarian') ?? null;
  return first('Non-vegetarian') ?? first('Vegetarian') ?? first('Not food') ?? null;
}

/**
 * The content whose rate and HSN the box takes: a mixed supply is taxed at its highest rate (CGST Act, section 8).
 * Among equal rates it is the one that is worth most.
 */
export function highestTaxed<Content extends { gstPercent: number | null; worth: number }>(
  contents: Content[],
  defaultPercent: number,
): Content | undefined {
  const rateOf = ({ gstPercent }: Content): number => gstPercent ?? defaultPercent;
  return contents.toSorted((a, b) => rateOf(b) - rateOf(a) || b.worth - a.worth)[0];
}

interface Demand {
  quantity: number;
  /** What one unit takes from the shelf, and how many of that pack there are. */
  needs: (PackCount & { available: number })[];
}

/** How many units of each line can be had, once the lines before it have had theirs. */
export function availableInTurn(lines: Demand[]): number[] {
  const taken = new Map<string, number>();
  return lines.map(({ quantity, needs }) => {
    const most = Math.min(
      ...needs.map((need) =>
        Math.floor(Math.max(0, need.available - (taken.get(need.sku) ?? 0)) / need.quantity),
      ),
    );
    for (const need of needs)
      taken.set(need.sku, (taken.get(need.sku) ?? 0) + need.quantity * Math.min(quantity, most));
    return most;
  });
}

/** Such as "2 × Seedai (200g), 1 × Thattai (200g)". */
export function contentsText(contents: { name: string; weight: string; quantity: number }[]): string {
  return contents
    .map(({ name, weight, quantity }) => `${quantity} × ${packName(name, legiblePack(weight))}`)
    .join(', ');
}
