import { findTranslation } from '../i18n/locale';
import { formatRupees } from '../money/paise';

export const UNITS = ['g', 'kg', 'ml', 'l', 'pcs'] as const;
export type Unit = (typeof UNITS)[number];

/** How many lines one cart or order can have. */
export const MAX_LINES = 30;
export const MAX_STOCK = 10_00_000;
/** The highest that the limit on a pack in one order can be set. */
export const MAX_LIMIT = 1000;

const OTHER_UNIT_NAMES: Record<Unit, RegExp> = {
  g: /^(gms?|grams?)$/,
  kg: /^(kgs|kilos?|kilograms?)$/,
  ml: /^millilit(re|er)s?$/,
  l: /^(ltrs?|lit(re|er)s?)$/,
  pcs: /^(pc|pieces?|nos?)$/,
};

/** The unit that a word such as Gms, Ltr. or nos means. */
export function unitOf(typed: string): Unit | undefined {
  const word = typed.toLowerCase().replace(/\.$/, '');
  return UNITS.find((unit) => unit === word || OTHER_UNIT_NAMES[unit].test(word));
}

export interface PackSize {
  value: number;
  unit: Unit;
}

/** What tells one pack of a product from another. The variant is a kind, such as Spicy; most products have none. */
export interface PackKind extends PackSize {
  variant?: string | null;
}

function withVariant(size: string, variant: string | null | undefined): string {
  return variant ? `${size} · ${variant}` : size;
}

/** One piece of a kind, such as a shirt in Blue, goes by that kind alone, unless the kind could be taken for a size. */
export function packLabel({ value, unit, variant }: PackKind): string {
  if (variant && value === 1 && unit === 'pcs' && !parsePackLabel(variant)) return variant;
  return withVariant(`${value}${unit}`, variant);
}

/** A label as people are to read it. In print, 1l looks like eleven. */
export function legiblePack(label: string): string {
  return label.replace(/^([\d.]+)(l|pcs)(?=$| ·)/, (_, value, unit) =>
    unit === 'l' ? `${value} L` : value === '1' ? '1 pc' : `${value} pcs`,
  );
}

/** As a deal names a pack: 250 g. */
export function spacedPackLabel({ value, unit, variant }: PackKind): string {
  return withVariant(`${value} ${unit}`, variant);
}

/** Either kind of label as a shopper reads it, with its unit in their language. */
export function localLabel(label: string): string {
  return label.replace(/^([\d.]+) ?([a-z]+)/, (size, value: string, unit: string) => {
    const word = findTranslation('units', unit);
    return word ? `${value} ${word}` : size;
  });
}

/** The pack that either kind of label names. */
export function parsePackLabel(label: string): PackKind | null {
  const [, value, typedUnit = '', variant] = /^\s*(\d*\.?\d+)\s*([a-z]+)\s*(?:·(.*))?$/i.exec(label) ?? [];
  const unit = unitOf(typedUnit);
  return unit ? { value: Number(value), unit, variant: variant?.trim() } : null;
}

/** A size in grams, millilitres or pieces. */
export function inSmallUnits({ value, unit }: PackSize): PackSize {
  if (unit !== 'kg' && unit !== 'l') return { value, unit };
  return { value: Number((value * 1000).toPrecision(12)), unit: unit === 'kg' ? 'g' : 'ml' };
}

/** Equal for two packs that a shopper would call the same: 1000 g is 1 kg. */
export function packKey(pack: PackKind): string {
  const { value, unit } = inSmallUnits(pack);
  return withVariant(`${value}${unit}`, pack.variant?.toLowerCase());
}

/** Gives each pack its place as the API counts it: variants in the order that they first appear. */
export function withIndexes<Pack extends { variant?: string | null }>(
  packs: Pack[],
): (Pack & { variantIndex: number; weightIndex: number })[] {
  const names = packs.map((pack) => pack.variant?.toLowerCase() ?? '');
  const variants = [...new Set(names)];
  return packs.map((pack, index) => ({
    variantIndex: variants.indexOf(names[index] ?? ''),
    weightIndex: names.slice(0, index).filter((name) => name === names[index]).length,
    ...pack,
  }));
}

export interface PackCount {
  sku: string;
  quantity: number;
}

/** The shopper puts in exactly `size` packs. `choices` are SKUs, and each may be taken more than once. */
export interface Fillable {
  size: number;
  choices: string[];
}

/** What makes a pack a gift box: one of the two. Its rules are in box.ts. */
export interface Box {
  contents?: PackCount[];
  fillable?: Fillable;
}

/** Where a pack departs from the shop's ways. Most packs have none of these. */
export interface PackTerms {
  /** In place of `ownGrams`. */
  shippingGrams?: number;
  /** It has no count, and never sells out. */
  madeToOrder?: boolean;
  /** In place of the setting of that name. */
  maxQuantity?: number;
  /** It has no stock of its own. */
  box?: Box;
}
export const PACK_TERMS = ['shippingGrams', 'madeToOrder', 'maxQuantity', 'box'] as const;

/** Only the terms that a pack has, so that the others take no room in a page or in memory. */
export function termsOf(pack: PackDraft): PackTerms {
  const terms: PackTerms = {};
  if (typeof pack.shippingGrams === 'number') terms.shippingGrams = pack.shippingGrams;
  if (pack.madeToOrder) terms.madeToOrder = true;
  if (pack.box) terms.box = pack.box;
  if (pack.maxQuantity) terms.maxQuantity = pack.maxQuantity;
  return terms;
}

/** What is printed on a pack. Both hold for one size only. */
export const PRINTED_FIELDS = ['mrp', 'barcode'] as const;

/** A pack as a form holds it, with any part still missing. Its prices are in rupees. */
export interface PackDraft {
  /** The maximum retail price. */
  mrp?: number | null;
  barcode?: string | null;
  shippingGrams?: number | null;
  madeToOrder?: boolean | null;
  maxQuantity?: number | null;
  box?: Box | null;
  value?: number | null;
  unit?: Unit | null;
  variant?: string | null;
  price?: number | null;
}

export function kindOf({ value, unit, variant }: PackDraft): PackKind | null {
  return value && unit ? { value, unit, variant } : null;
}

/** 1000 g to 1 kg is no new size, and nor is another name for its variant. */
export function isResized(before: PackDraft, after: PackDraft): boolean {
  const [had, has] = [kindOf(before), kindOf(after)];
  return had !== null && has !== null && packKey(inSmallUnits(had)) !== packKey(inSmallUnits(has));
}

/** The heading of a pack's row in the CMS. */
export function packTitle(pack: PackDraft): string {
  const kind = kindOf(pack);
  return [kind && packLabel(kind), pack.price && formatRupees(pack.price)].filter(Boolean).join(' – ');
}

/** How a pack is named in a sentence: Tirunelveli Halwa (250g). */
export function packName(product: string, label: string): string {
  return `${product} (${label})`;
}

export interface SavedPack {
  /** The CMS's row id. A save may replace it, so it only helps to recognise a pack. */
  id: number;
  sku: string | null;
  /** Its `packKey`. */
  label: string;
}

/**
 * Which SKU each pack keeps after a save; null where a pack is new. `owned` is every SKU that the product was
 * ever given, with its last size: a duplicated product carries another's SKUs, which don't count.
 * A program names SKUs on purpose, so with `areNamed` they decide. A form only carries them along.
 */
export function keptSkus(
  before: SavedPack[],
  after: SavedPack[],
  owned: { sku: string; label: string }[],
  areNamed = false,
): (string | null)[] {
  const clues: ((pack: SavedPack) => string | null | undefined)[] = [
    (pack) => (areNamed ? pack.sku : null),
    // Size comes next, so that rows retyped into another order don't change what is in a cart.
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

/** What a pack weighs for shipping unless it says otherwise. A millilitre counts as a gram, and pieces as nothing. */
export function ownGrams(size: PackSize): number {
  const { value, unit } = inSmallUnits(size);
  return unit === 'pcs' ? 0 : value;
}

export function countPacks(items: readonly { quantity: number }[]): number {
  return items.reduce((sum, { quantity }) => sum + quantity, 0);
}
