import type { Zone } from '@porunai/domain/delivery/zones';
import { inSmallUnits, type Unit } from '@porunai/domain/catalogue/pack';
import { isPackLimit, isShippingWeight } from '@porunai/domain/catalogue/rules/product';
import type { FilePack } from '../catalogue-file';
import { zonesIn } from '../zones-cell';
import type { Layout } from './layout';
import { plain } from './numbers';
import { Misread } from './remarks';
import type { Row, Typed } from './row';
import { sizeIn } from './sizes';
import { yesOrNoIn } from './word-cells';

// Where a pack or a product departs from the shop's ways.

/** An empty cell changes nothing, so taking a pack's own weight or limit away needs a word. */
const DEFAULT = /^(default|usual|standard)$/;

function shippingGramsIn(cell: Typed, unit: Unit | undefined): number | null {
  const text = plain(cell.text);
  if (DEFAULT.test(text)) return null;
  if (/^0+([.,]0+)? ?(g|gms?|kg)?$/.test(text)) return 0;
  // With no unit in the heading either, 1200 can only be grams, but 2 or 1.2 may be kilos.
  const size = sizeIn(text, unit ?? (/^[1-9](\d+|\d?,\d{3})(\.0+)?$/.test(text) ? 'g' : undefined));
  const weight = size && inSmallUnits(size);
  if (weight?.unit !== 'g' || !isShippingWeight(weight.value)) throw new Misread('notShippingWeight');
  return weight.value;
}

function limitIn(cell: Typed): number | null {
  const text = plain(cell.text);
  if (DEFAULT.test(text)) return null;
  const [, figure = ''] = /^(\d+|1,000)(?:\.0+)? ?(?:packs?|nos?\.?|pcs)?$/.exec(text) ?? [];
  const limit = Number(figure.replace(',', ''));
  if (!isPackLimit(limit)) throw new Misread('notLimit');
  return limit;
}

export function termsIn(
  row: Row,
  { fields }: Layout,
): Pick<FilePack, 'madeToOrder' | 'shippingGrams' | 'maxQuantity'> {
  const unit = fields.shippingGrams?.meaning?.unit;
  return {
    madeToOrder: row.read(fields.madeToOrder, yesOrNoIn),
    shippingGrams: row.read(fields.shippingGrams, (cell) => shippingGramsIn(cell, unit)),
    maxQuantity: row.read(fields.maxQuantity, limitIn),
  };
}

export function zonesOf(cell: Typed): Zone[] {
  const zones = zonesIn(plain(cell.text));
  if (!zones) throw new Misread('notZones');
  // Whoever writes "national" may well mean all of India.
  if (!cell.isExact && !zones.includes('local')) cell.warnOnce('notLocal');
  return zones;
}
