import { inSmallUnits, unitOf, type PackSize, type Unit } from './pack';

const MORE_UNITS: [RegExp, Unit][] = [
  [/^(gr|grms?|grammes?|கிராம்|கி)$/, 'g'],
  [/^(kgm|கிலோ|கிலோகிராம்|கிகி)$/, 'kg'],
  [/^(mls|mlt|மிலி|மில்லி)$/, 'ml'],
  [/^(lts?|lit|லிட்டர்|லி)$/, 'l'],
  [/^(pce|units?|ea|each|count|numbers?|எண்ணம்|துண்டு|துண்டுகள்|பீஸ்)$/, 'pcs'],
];

/** The unit that a word in lower case means, as people write it in English or Tamil. */
export function typedUnit(word: string): Unit | undefined {
  return unitOf(word) ?? MORE_UNITS.find(([names]) => names.test(word))?.[1];
}

/** What someone who takes an order by phone types for a pack, such as "3 halwa 1/2 kg". */
export interface TypedPack {
  words: string;
  size?: { value: number; unit?: Unit };
  quantity?: number;
}

const FIGURE = String.raw`(?:\d+ )?[13] ?/ ?[24]|\d*\.?\d+`;
const WITH_UNIT = new RegExp(String.raw`(?:^| )(${FIGURE}) ?([\p{L}\p{M}]+)\.?(?= |$)`, 'gu');
const LAST_FIGURE = new RegExp(String.raw` (${FIGURE}) ?([\p{L}\p{M}]*)$`, 'u');

function valueOf(figure: string): number {
  const [, whole = 0, above, below] = /^(?:(\d+) )?(\d) ?\/ ?(\d)$/.exec(figure) ?? [];
  return above ? Number(whole) + Number(above) / Number(below) : Number(figure);
}

function tidied(typed: string): string {
  return (
    typed
      .replace(/[¼-¾]/g, ' $&')
      .normalize('NFKC')
      .toLowerCase()
      .replace('⁄', '/')
      // The x in a SKU such as TIR-7X3M9Q is only a letter.
      .replace(/(?<![a-z][-_]\w*)(\d(?:k?g|ml|l)?) ?[x×*] ?(?=[\d.])/, '$1 x ')
      .replace(/\s+/g, ' ')
      .trim()
  );
}

/** A figure that is part of `name`, as in 7 Cup Burfi, is neither a size nor a quantity. */
export function readTypedPack(typed: string, name = ''): TypedPack {
  let text = tidied(typed);
  const take = (match: RegExpExecArray | null | undefined): string | undefined => {
    if (!match || name.split(' ').includes(match[0].trim())) return undefined;
    text = `${text.slice(0, match.index)} ${text.slice(match.index + match[0].length)}`
      .replace(/ +/g, ' ')
      .trim();
    return match[1];
  };

  const sized = [...text.matchAll(WITH_UNIT)].find(([, , word = '']) => typedUnit(word));
  const figure = take(sized);
  let size = figure ? { value: valueOf(figure), unit: typedUnit(sized?.[2] ?? '') } : undefined;
  let count =
    take(/ [x×*] ?(\d+)$/.exec(text)) ??
    take(/(?:^| )(\d+) ?[x×*](?= |$)/.exec(text)) ??
    take(/^(\d+) /.exec(text));

  const last = LAST_FIGURE.exec(text);
  const [, , unknownUnit] = last ?? [];
  if (size && !unknownUnit) count ??= take(/ (\d+)$/.exec(text));
  const bare = size ? undefined : take(last);
  // No pack has a size of nothing, so a unit that isn't known fits none.
  if (bare) size = { value: unknownUnit ? 0 : valueOf(bare), unit: undefined };
  return { words: text, size, quantity: Number(count) || undefined };
}

/** 500 fits 500 g and 0.5 kg, and so does 1/2. With a unit, only that much fits. */
export function fitsSize(pack: PackSize, { value, unit }: NonNullable<TypedPack['size']>): boolean {
  const own = inSmallUnits(pack);
  if (!unit) return own.value === value || (own.unit !== 'pcs' && own.value === value * 1000);
  const wanted = inSmallUnits({ value, unit });
  return own.value === wanted.value && own.unit === wanted.unit;
}
