import type { Paise } from './paise';

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const UNITS = [
  [1_00_00_000, 'crore'],
  [1_00_000, 'lakh'],
  [1000, 'thousand'],
  [100, 'hundred'],
] as const;

function inWords(number: number): string {
  if (number < 20) return SMALL[number] ?? '';
  const [size, unit] = UNITS.find(([least]) => number >= least) ?? [10];
  const count = Math.floor(number / size);
  const start = unit ? `${inWords(count)} ${unit}` : `${TENS[count - 2]}`;
  return number % size === 0 ? start : `${start}${unit ? ' ' : '-'}${inWords(number % size)}`;
}

/** As on a cheque: Rupees one lakh five and fifty paise only. */
export function amountInWords(paise: Paise): string {
  const odd = paise % 100;
  const fraction = odd === 0 ? '' : ` and ${inWords(odd)} ${odd === 1 ? 'paisa' : 'paise'}`;
  return `Rupees ${inWords(Math.floor(paise / 100))}${fraction} only`;
}
