import { GROUPED } from '@porunai/domain/validation/typed-number';
import { CellError } from '../issues';

export { plain } from '@porunai/domain/validation/typed-number';

/** Which sign a column's figures use for decimals. */
export type DecimalSign = '.' | ',';

const DECIMAL_COMMA = /\d,\d\d?(?![\d,])/;
const DECIMAL_POINT = /\d\.\d\d?(?![\d.])/;

/** A comma, when figures such as 120,50 have no 120.50 among them. One alone may be a typo, unless semicolons part the cells. */
export function decimalSignOf(texts: string[], delimiter: string | undefined): DecimalSign {
  const commas = texts.filter((text) => DECIMAL_COMMA.test(text)).length;
  const isComma = commas >= (delimiter === ';' ? 1 : 2) && !texts.some((text) => DECIMAL_POINT.test(text));
  return isComma ? ',' : '.';
}

function withSign(figure: string, sign: DecimalSign): number | undefined {
  const [whole = '', fraction, ...others] = figure.split(sign);
  const grouped = whole.replace(/[ '’.,]/g, ',');
  const isWhole = /^\d*$/.test(whole) || GROUPED.test(grouped);
  if (!isWhole || others.length > 0 || !/^\d*$/.test(fraction ?? '') || !/\d/.test(figure)) return undefined;
  return Number(`${grouped.replaceAll(',', '')}.${fraction ?? ''}0`);
}

/**
 * A figure such as 1,25,000.50 or 1.250,50, or undefined if it is none. Where it can be read in two ways, or only
 * against its column's habit, `isLikely` may rule one out. Otherwise it is refused.
 */
export function numberIn(
  figure: string,
  sign: DecimalSign,
  isLikely: (value: number, decimals: number) => boolean = (_, decimals) => decimals < 3,
): number | undefined {
  if (/^\d+$/.test(figure)) return Number(figure);
  const readings = (['.', ','] as const).flatMap((tried) => {
    const value = withSign(figure, tried);
    const decimals = figure.split(tried)[1]?.length ?? 0;
    return value === undefined ? [] : [{ value, tried, isLikely: isLikely(value, decimals) }];
  });
  const [first, second] = readings;
  if (!first) return undefined;
  if (!second) {
    if (first.tried === sign || !/^\d+,\d+$/.test(figure) || figure.startsWith('0,')) return first.value;
    throw new CellError('unclearNumber', { one: first.value, other: figure.replace(',', '') });
  }
  if (first.value === second.value) return first.value;
  // 1,250 is read as India writes it, even among decimal commas. 1.250 is a thousand only among them.
  const likely = readings.filter((reading) => reading.isLikely && [sign, '.'].includes(reading.tried));
  const chosen = likely.find((reading) => reading.tried === sign) ?? likely[0];
  if (chosen) return chosen.value;
  throw new CellError('unclearNumber', {
    one: Math.min(first.value, second.value),
    other: Math.max(first.value, second.value),
  });
}
