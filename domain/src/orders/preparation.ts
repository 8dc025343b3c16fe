import { inSmallUnits, packKey, packLabel, parsePackLabel, type PackSize } from '../catalogue/pack';

/** So many of a pack, known by the label that its order froze. */
export interface Packs {
  pack: string;
  quantity: number;
}

export interface SoldPacks extends Packs {
  productId: string;
  name: string;
  nameTa: string;
}

export interface ToPrepare {
  name: string;
  nameTa: string;
  /** Such as 12.75 kg, or 2 kg + 6 pcs. */
  total: string;
  packs: Packs[];
}

function sizeOf(label: string): PackSize | null {
  const kind = parsePackLabel(label);
  return kind && inSmallUnits(kind);
}

export function isWeighed({ pack }: Packs): boolean {
  return sizeOf(pack)?.unit === 'g';
}

/** How many grams, millilitres or pieces some packs hold. Those of another unit count for nothing. */
export function amountIn(unit: 'g' | 'ml' | 'pcs', packs: Packs[]): number {
  const sum = packs.reduce((total, { pack, quantity }) => {
    const size = sizeOf(pack);
    return size?.unit === unit ? total + size.value * quantity : total;
  }, 0);
  return Number(sum.toPrecision(12));
}

function spell(amount: number, unit: string, thousand?: string): string {
  if (amount === 0) return '';
  return thousand && amount >= 1000
    ? `${Number((amount / 1000).toPrecision(12))} ${thousand}`
    : `${amount} ${unit}`;
}

/** Weights, volumes and pieces are never added to each other. */
export function totalOf(packs: Packs[]): string {
  return [
    spell(amountIn('g', packs), 'g', 'kg'),
    spell(amountIn('ml', packs), 'ml', 'L'),
    spell(amountIn('pcs', packs), 'pcs'),
    ...packs.filter(({ pack }) => !sizeOf(pack)).map(({ pack, quantity }) => `${quantity} × ${pack}`),
  ]
    .filter(Boolean)
    .join(' + ');
}

/** What the kitchen must make, by name. A kind, such as Spicy, is made apart, so it has a total of its own. */
export function preparationOf(sold: SoldPacks[]): ToPrepare[] {
  const products = new Map<string, { name: string; nameTa: string; packs: Map<string, Packs> }>();
  for (const { productId, name, nameTa, pack, quantity } of sold) {
    const kind = parsePackLabel(pack);
    const key = `${productId} ${kind?.variant?.toLowerCase() ?? ''}`;
    const packs = products.get(key)?.packs ?? new Map<string, Packs>();
    products.set(key, { name: kind?.variant ? `${name} · ${kind.variant}` : name, nameTa, packs });

    const size = kind ? packKey(kind) : pack;
    packs.set(size, {
      pack: kind ? packLabel({ ...kind, variant: null }) : pack,
      quantity: (packs.get(size)?.quantity ?? 0) + quantity,
    });
  }
  const bySize = (one: Packs, other: Packs): number =>
    (sizeOf(one.pack)?.value ?? 0) - (sizeOf(other.pack)?.value ?? 0);
  return [...products.values()]
    .map(({ packs, ...names }) => ({ ...names, packs: [...packs.values()].sort(bySize) }))
    .map((product) => ({ ...product, total: totalOf(product.packs) }))
    .sort((one, other) => one.name.localeCompare(other.name, 'en'));
}
