import type { Paise } from '../../money/paise';

const SMALL =
  'பூஜ்ஜியம் ஒன்று இரண்டு மூன்று நான்கு ஐந்து ஆறு ஏழு எட்டு ஒன்பது பத்து பதினொன்று பன்னிரண்டு பதிமூன்று பதினான்கு பதினைந்து பதினாறு பதினேழு பதினெட்டு பத்தொன்பது'.split(
    ' ',
  );
const TENS = 'இருபது முப்பது நாற்பது ஐம்பது அறுபது எழுபது எண்பது தொண்ணூறு'.split(' ');
const HUNDREDS = 'நூறு இருநூறு முந்நூறு நானூறு ஐந்நூறு அறுநூறு எழுநூறு எண்ணூறு தொள்ளாயிரம்'.split(' ');
const UNITS = [
  [1_00_00_000, 'கோடி'],
  [1_00_000, 'லட்சம்'],
  [1000, 'ஆயிரம்'],
] as const;

/** The form that a round number takes when more follows it. */
function joining(word: string): string {
  return word.replace(/து$/, 'த்து').replace(/று$/, 'ற்று').replace(/ம்$/, 'த்து').replace(/கோடி$/, 'கோடியே');
}

/** A number's largest round part, and what is left. */
function splitOff(number: number): [string, number] {
  if (number < 20) return [SMALL[number] ?? '', 0];
  if (number < 100) return [TENS[Math.floor(number / 10) - 2] ?? '', number % 10];
  const [size, unit] = UNITS.find(([least]) => number >= least) ?? [100];
  const count = Math.floor(number / size);
  if (!unit) return [HUNDREDS[count - 1] ?? '', number % size];
  const many = count === 1 && size === 1000 ? '' : `${inWords(count).replace(/(?<=^| )ஒன்று$/, 'ஒரு')} `;
  return [many + unit, number % size];
}

function inWords(number: number): string {
  const [start, rest] = splitOff(number);
  return rest === 0 ? start : `${joining(start)} ${inWords(rest)}`;
}

/** As on a cheque. */
export function amountInTamilWords(paise: Paise): string {
  const odd = paise % 100;
  return `ரூபாய் ${inWords(Math.floor(paise / 100))}${odd === 0 ? '' : `, ${inWords(odd)} காசு`} மட்டும்`;
}
