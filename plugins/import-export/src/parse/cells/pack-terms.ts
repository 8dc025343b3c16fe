import type { Zone } from '@porunai/domain/delivery/zones';
import { inSmallUnits, type Box, type Unit } from '@porunai/domain/catalogue/pack';
import { isDailyKilos, isPackLimit, isShippingWeight } from '@porunai/domain/catalogue/rules/product';
import type { ParsedPack } from '../parsed-file';
import { boxIn } from '../../cell-formats/box';
import { zonesIn } from '../../cell-formats/zones';
import type { Layout } from '../table/layout';
import { plain } from './numbers';
import { CellError } from '../issues';
import type { Row, FilledCell } from '../table/row';
import { sizeIn } from './sizes';
import { yesOrNoIn } from './text-fields';

// Where a pack or a product departs from the shop's ways.

/** An empty cell changes nothing, so taking a pack's own weight or limit away needs a word. */
const DEFAULT = /^(default|usual|standard)$/;

function shippingGramsIn(cell: FilledCell, unit: Unit | undefined): number | null {
  const text = plain(cell.text);
  if (DEFAULT.test(text)) return null;
  if (/^0+([.,]0+)? ?(g|gms?|kg)?$/.test(text)) return 0;
  // With no unit in the heading either, 1200 can only be grams, but 2 or 1.2 may be kilos.
  const size = sizeIn(text, unit ?? (/^[1-9](\d+|\d?,\d{3})(\.0+)?$/.test(text) ? 'g' : undefined));
  const weight = size && inSmallUnits(size);
  if (weight?.unit !== 'g' || !isShippingWeight(weight.value)) throw new CellError('notShippingWeight');
  return weight.value;
}

function limitIn(cell: FilledCell): number | null {
  const text = plain(cell.text);
  if (DEFAULT.test(text)) return null;
  const [, figure = ''] = /^(\d+|1,000)(?:\.0+)? ?(?:packs?|nos?\.?|pcs)?$/.exec(text) ?? [];
  const limit = Number(figure.replace(',', ''));
  if (!isPackLimit(limit)) throw new CellError('notLimit');
  return limit;
}

function boxOf({ text }: FilledCell): Box | null {
  const box = boxIn(text);
  if (box === undefined) throw new CellError('notBox');
  return box;
}

export function termsIn(
  row: Row,
  { fields }: Layout,
): Pick<ParsedPack, 'madeToOrder' | 'shippingGrams' | 'maxQuantity' | 'box'> {
  const unit = fields.shippingGrams?.meaning?.unit;
  return {
    madeToOrder: row.read(fields.madeToOrder, yesOrNoIn),
    shippingGrams: row.read(fields.shippingGrams, (cell) => shippingGramsIn(cell, unit)),
    maxQuantity: row.read(fields.maxQuantity, limitIn),
    box: row.read(fields.box, boxOf),
  };
}

export function dailyKilosIn(cell: FilledCell): number | null {
  const text = plain(cell.text);
  if (DEFAULT.test(text) || /^(none|no limit)$/.test(text)) return null;
  const size = /^\d+(\.\d+)?$/.test(text) ? { value: Number(text), unit: 'kg' as const } : sizeIn(text, 'kg');
  const weight = size && inSmallUnits(size);
  const kilos = weight?.unit === 'g' ? Number((weight.value / 1000).toPrecision(12)) : NaN;
  if (!isDailyKilos(kilos)) throw new CellError('notDailyKilos');
  return kilos;
}

export function zonesOf(cell: FilledCell): Zone[] {
  const zones = zonesIn(plain(cell.text));
  if (!zones) throw new CellError('notZones');
  // Whoever writes "national" may well mean all of India.
  if (!cell.isExact && !zones.includes('local')) cell.warnOnce('notLocal');
  return zones;
}
