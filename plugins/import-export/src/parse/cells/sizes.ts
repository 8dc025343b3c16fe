import { inSmallUnits, type PackSize, type Unit } from '@porunai/domain/catalogue/pack';
import { typedUnit } from '@porunai/domain/catalogue/typed-pack';
import { numberIn, plain } from './numbers';
import { CellError } from '../issues';

/** What a cell says of a pack: 250 g, Spicy, or both. */
export interface SizeAndLabel {
  size?: PackSize;
  label?: string;
}

const MAX_VALUE = 1_00_000;
/** No size is written longer, and the patterns below are not tried on what is. */
const MAX_LENGTH = 200;
const DOZEN = /^(dz|dzn|doz|dozens?|டஜன்)$/;
const CONTAINER =
  /^(pkts?|pac|packs?|packets?|box(es)?|bottles?|btl|jars?|tins?|pouch(es)?|sets?|pairs?|prs|bags?|bundles?|bdl|cans?|cartons?|ctn|rolls?|பாக்கெட்)$/;
const PARTS: Record<string, number> = {
  quarter: 0.25,
  half: 0.5,
  one: 1,
  கால்: 0.25,
  அரை: 0.5,
  முக்கால்: 0.75,
  ஒரு: 1,
};

const FIGURE = String.raw`(?:\d+[ -])?\d+ ?/ ?\d+|[\d.,]*\d`;
const AMOUNT = `(${FIGURE}|${Object.keys(PARTS).join('|')})`;
const WORD = String.raw`([\p{L}\p{M}]+(?:\.[\p{L}\p{M}]+)?)\.?`;
const SIZE = new RegExp(`^${AMOUNT}[ -]?(?:${WORD})?$`, 'u');
const TWO_PARTS = /^(\d+ ?\p{L}+\.?) (\d+ ?\p{L}+\.?)$/u;
const SEVERAL = /^(?:(\d+) ?[x×*] ?(.+)|(.+?) ?[x×*] ?(\d+))$/;
/** Sizes of crafts and clothes, which have figures and still are labels. */
const MEASURE =
  /^\d?x*[sl]$|\d ?(ft|feet|foot|in|inch(es)?|cms?|mm|m|mtrs?|met(re|er)s?|yards?|years?|yrs?|months?|ply)\b|\d ?["'”’]|\d ?[x×] ?\d+$|^(size|no\.?) ?\d+$/;

export function unitIn(word: string): Unit | undefined {
  return typedUnit(plain(word).replaceAll('.', ''));
}

function amountIn(text: string, unit: Unit): { value: number; isFraction: boolean } | undefined {
  if (Object.hasOwn(PARTS, text)) return { value: PARTS[text] ?? 1, isFraction: true };
  const [, whole = 0, above, below] = /^(?:(\d+)[ -])?(\d+) ?\/ ?(\d+)$/.exec(text) ?? [];
  // 250/500 g is two sizes, and 11/2 kg may be one and a half.
  if (above && (Number(above) >= Number(below) || ![2, 4, 8].includes(Number(below)))) return undefined;
  if (above) return { value: Number(whole) + Number(above) / Number(below), isFraction: true };
  // Three decimals are usual in kilos, and thousands in grams. So 1,250 kg and 1.250 g are both unclear.
  const isLarge = unit === 'kg' || unit === 'l';
  const isLikely = (value: number, decimals: number): boolean => (isLarge ? value < 1000 : decimals < 3);
  const value = numberIn(text, /,\d\d?$/.test(text) ? ',' : '.', isLikely);
  return value === undefined ? undefined : { value, isFraction: false };
}

function checked(size: PackSize): PackSize {
  const isWhole = size.unit !== 'pcs' || Number.isInteger(size.value);
  if (size.value > 0 && size.value <= MAX_VALUE && isWhole) return size;
  throw new CellError('sizeRange');
}

function simpleSize(text: string, givenUnit?: Unit): PackSize | undefined {
  const [, figure, word] = SIZE.exec(text.replace(/^(half|quarter) a /, '$1 ')) ?? [];
  const isDozen = DOZEN.test(word ?? '');
  const unit = word ? (isDozen ? 'pcs' : unitIn(word)) : givenUnit;
  const amount = figure && unit ? amountIn(figure, unit) : undefined;
  if (!amount || !unit) return undefined;
  const size = { value: amount.value * (isDozen ? 12 : 1), unit };
  return checked(amount.isFraction && size.value < 1 ? inSmallUnits(size) : size);
}

/** The size that is all of a text: 250 gms, 1/2 kg, 1 kg 250 g, pack of 6. `unit` is for a bare figure. */
export function sizeIn(typed: string, unit?: Unit): PackSize | undefined {
  if (typed.length > MAX_LENGTH) return undefined;
  const text = plain(typed)
    .replace(/^(per|net wt\.?:?) /, '')
    .replace(/^(?:pack|set|box) of (\d+)$/, '$1 pcs')
    .replace(/(?<=\p{L}\.?) (pack|packet|pkt)\.?$/u, '');
  const [, first, second] = TWO_PARTS.exec(text) ?? [];
  if (!first || !second) return simpleSize(text, unit);
  const [large, small] = [simpleSize(first), simpleSize(second)];
  if (!large || !small || large.unit === small.unit || inSmallUnits(large).unit !== small.unit)
    return undefined;
  return checked({ value: inSmallUnits(large).value + small.value, unit: small.unit });
}

/** What a price is for when only a unit is named: kg is 1 kg, and a dozen is 12. Nobody sells by the single gram. */
export function oneOf(word: string): PackSize | undefined {
  const text = plain(word).replace(/^(per |\/ ?)/, '');
  if (CONTAINER.test(text.replace(/\.$/, ''))) return { value: 1, unit: 'pcs' };
  const size = /\d/.test(text) ? undefined : sizeIn(`1 ${text}`);
  return size?.unit === 'g' || size?.unit === 'ml' ? undefined : size;
}

/** Parts a text that starts or ends with a size: Halwa (250 g), 1 kg Gift Box. */
export function splitSize(text: string): { size: PackSize; rest: string } | undefined {
  if (text.length > MAX_LENGTH || !/\p{N}|கிலோ|half/iu.test(text)) return undefined;
  const bare = (part: string): string => part.replace(/^[\s,:/|·–—-]+|[\s,:/|·–—-]+$/g, '');
  const unwrapped = (part: string): string => bare(part).replace(/^[([](.*)[)\]]$/, '$1');
  const cuts = [...text.matchAll(/\s+|(?=[([])|(?<=[\p{L}\p{M}])[-,]?(?=\d)/gu)].map(({ index }) => index);
  const ways = [
    ...cuts.map((at) => [text.slice(at), text.slice(0, at)]),
    ...cuts.toReversed().map((at) => [text.slice(0, at), text.slice(at)]),
  ];
  const splits = ways.flatMap(([sized = '', other = '']) => {
    const rest = unwrapped(other);
    // What is left of 2 x 250 g, or of 250 - 300 g, is not a name.
    if (!/\p{L}/u.test(rest) || /(^|\s)\d+\s*([x×*+/–-]|to)\s*$|^\s*[x×*+]\s*\d/i.test(other)) return [];
    const size = sizeIn(unwrapped(sized));
    return size ? { size, rest } : [];
  });
  const split = splits.find(({ size }) => size.unit !== 'pcs') ?? splits[0];
  // 250 g (10 pcs) is one pack, but 250 g, 500 g is not.
  const others = [...(split?.rest.matchAll(/\p{N} ?([\p{L}\p{M}]+)/gu) ?? [])].map(([, word = '']) =>
    unitIn(word),
  );
  return others.some((unit) => unit && (unit !== 'pcs' || unit === split?.size.unit)) ? undefined : split;
}

/** A size with or without a label, or undefined. Two of 250 g are 500 g, and keep their wording as the label. */
export function sizedIn(text: string, unit?: Unit): SizeAndLabel | undefined {
  const size = sizeIn(text, unit);
  if (size) return { size };
  const [, before, one = '', other = '', after] = SEVERAL.exec(plain(text.slice(0, MAX_LENGTH))) ?? [];
  const each = sizeIn(one || other);
  if (each) {
    const value = Number((each.value * Number(before ?? after)).toPrecision(12));
    return { size: checked({ value, unit: each.unit }), label: text };
  }
  const split = splitSize(text);
  return split && { size: split.size, label: split.rest };
}

/** A cell of a list's size column. Words are a label, but figures that make no size are refused, never kept as one. */
export function packIn(text: string, unit: Unit | undefined, takesLabels: boolean): SizeAndLabel {
  const sized = sizedIn(text, unit);
  if (sized) return sized;
  const typed = plain(text.slice(0, MAX_LENGTH));
  if (/^[\d.,/ ]+$/.test(typed) && !unit) throw new CellError('noUnit');
  const single = /^[ml]$/.test(typed) ? undefined : oneOf(typed.replace(/^1 ?/, ''));
  if (single) return { size: single };
  const isLabel = /\d/.test(typed) ? MEASURE.test(typed) : /^[ml]$/.test(typed) || !unitIn(typed);
  if (takesLabels && isLabel && /[\p{L}\d]/u.test(typed)) return { label: text };
  throw new CellError('notSize');
}

export function isSameSize(one: PackSize, other: PackSize): boolean {
  const [a, b] = [inSmallUnits(one), inSmallUnits(other)];
  return a.value === b.value && a.unit === b.unit;
}
