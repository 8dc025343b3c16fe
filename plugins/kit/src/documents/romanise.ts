// Unicode lays out India's scripts alike, 128 places each, so one table reads Devanagari to Malayalam.

const WORDS = /(?:[\u0900-\u0b7f]|[\u0c00-\u0d7f])+/g;
const FIRST_SOUTHERN = 0x0b00;
const VIRAMA = 0x4d;
const NUKTA = 0x3c;

function from(first: number, sounds: string): [number, string][] {
  return sounds.split(' ').map((sound, index) => [first + index, sound]);
}

const CONSONANTS = new Map(
  from(0x15, 'k kh g gh ng ch chh j jh ny t th d dh n t th d dh n n p ph b bh m y r r l l zh v sh sh s h'),
);
const VOWEL_SIGNS = new Map([...from(0x3e, 'a i i u u ri ri e e e ai o o o au'), ...from(0x57, 'au')]);
const OTHERS = new Map([
  ...from(0x01, 'n n h'),
  ...from(0x05, 'a a i i u u ri li e e e ai o o o au'),
  ...from(0x64, '. . 0 1 2 3 4 5 6 7 8 9 n'),
  ...from(0x7a, 'n n r l l k'),
]);

/** One word of any of those scripts, Tamil too, in small Latin letters. `soundAt` may overrule a consonant's usual sound. */
export function spell(word: string, soundAt?: (index: number) => string | undefined): string {
  const isSouthern = word.charCodeAt(0) >= FIRST_SOUTHERN;
  const places = [...word].map((sign) => sign.charCodeAt(0) % 128).filter((place) => place !== NUKTA);
  const sounds = places.map((place, index) => {
    const [consonant, next] = [soundAt?.(index) ?? CONSONANTS.get(place), places[index + 1]];
    // In the south a word's closing dot is an m. In the north its last consonant has no vowel.
    if (place === 0x02 && isSouthern && next === undefined) return 'm';
    if (consonant === undefined) return VOWEL_SIGNS.get(place) ?? OTHERS.get(place) ?? '';
    const isBare = next === undefined ? !isSouthern : next === VIRAMA || VOWEL_SIGNS.has(next);
    return isBare ? consonant : `${consonant}a`;
  });
  return sounds.join('');
}

/** Spells India's scripts other than Tamil in Latin letters: roughly, but a postman can read the result. */
export function romanise(text: string): string {
  return text.replace(WORDS, (word) => spell(word).replace(/^./, (first) => first.toUpperCase()));
}

/** A Tamil consonant's sound depends on its neighbours. The first rule that fits at its place decides. */
const TAMIL_SOUNDS: [RegExp, string][] = [
  [/ச(?=்ச)|த(?=்த)/y, ''],
  [/(?<=[சடற]்)ச/y, 'ch'],
  [/(?<=ஞ்)ச/y, 'j'],
  [/ச/y, 's'],
  [/த/y, 'th'],
  [/ங(?=்க)|ஞ(?=்ச)/y, 'n'],
  [/(?<=[^\u0bcd]|[ஙரலழ]்)க(?!்)/y, 'g'],
  [/(?<=[^\u0bcd]|ண்)ட(?!்)/y, 'd'],
  [/(?<=[மண]்)ப(?!்)/y, 'b'],
  [/ற(?=்ற)/y, 't'],
  [/(?<=ன்)ற/y, 'dr'],
  [/(?<=[க-ஹ]|\u0bbe|\u0bc6|\u0bc7)ய(?=்(?!ய))/y, 'i'],
];

/** Spells Tamil as a shop's sign would: சுசியம் மிட்டாய் is "susiyam mittai". */
export function romaniseTamil(text: string): string {
  return text.normalize().replace(/[\u0b80-\u0bff]+/g, (word) =>
    spell(word, (index) => {
      const fits = ([pattern]: [RegExp, string]): boolean => {
        pattern.lastIndex = index;
        return pattern.test(word);
      };
      return TAMIL_SOUNDS.find(fits)?.[1];
    }),
  );
}
