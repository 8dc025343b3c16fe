import { districtNames } from '@porunai/domain/delivery/places';
import { DISHES } from './dishes';
import { GOODS } from './goods';
import { INGREDIENTS } from './ingredients';
import { TOWNS } from './towns';
import { differInLength, looksEnglish, soundDistance, soundKey } from '../engine/phonetic';
import { NameVocabulary } from '../engine/vocabulary';
import { isTamil, stemsIn } from '../engine/tokenizer';

export interface Word {
  stem: string;
  key: string;
}

/** One name of a thing: its words, and those written as one. */
export interface Term {
  words: Word[];
  joined: Word;
  /** It is in Latin letters, and is not one of the thing's Tamil names. */
  isTranslation: boolean;
}

/** The names of one thing. A name may be in several groups, which does not make their other names alike. */
export interface Group {
  terms: Term[];
  /** Of a town, its district. Of a district, its towns. */
  places: Group[];
}

/** Up to this length, different words often have one key. */
export const SHORT_KEY = 4;
/** A key of this length is seldom met by chance, in English or inside another word. */
export const LONG_KEY = 6;

export function wordOf(stem: string): Word {
  return { stem, key: soundKey(stem) };
}

function groupOf(names: string[]): Group {
  const terms = names
    .map(stemsIn)
    .filter((stems) => stems.length > 0)
    .map((stems) => ({ words: stems.map(wordOf), joined: wordOf(stems.join('')) }));
  const tamil = terms.map(({ joined }) => joined).filter(({ stem }) => isTamil(stem));
  const isTranslation = ({ key }: Word): boolean =>
    tamil.length > 0 && !tamil.some((name) => name.key === key || soundDistance(key, name.key) <= 0.5);
  return { terms: terms.map((term) => ({ ...term, isTranslation: isTranslation(term.joined) })), places: [] };
}

function placeGroups(): Group[] {
  return Object.entries(TOWNS).flatMap(([name, list]) => {
    const [nicknames = [], ...others] = list.split(',').map((place) => place.split('|'));
    const district = groupOf([...districtNames(name), ...nicknames]);
    district.places = others.map((names) => ({ ...groupOf(names), places: [district] }));
    return [district, ...district.places];
  });
}

let builtIn: Group[] | undefined;

function builtInGroups(): Group[] {
  const lines = [DISHES, INGREDIENTS, GOODS].flatMap((text) => text.trim().split('\n'));
  return (builtIn ??= [...lines.map((line) => groupOf(line.split(','))), ...placeGroups()]);
}

function addTo(index: Map<string, Group[]>, stem: string, group: Group): void {
  index.set(stem, [...new Set(index.get(stem)).add(group)]);
}

/** Which names mean the same: the built-in ones, and those that editors add. */
export class Glossary {
  readonly names = new NameVocabulary();
  private readonly tamilNames = new Set<string>();
  private readonly byName = new Map<string, Group[]>();
  private readonly byLastWord = new Map<string, Group[]>();
  private readonly byOtherWord = new Map<string, Group[]>();

  constructor(added: string[][] = []) {
    for (const group of [...builtInGroups(), ...added.map(groupOf)]) {
      for (const { words, joined, isTranslation } of group.terms) {
        this.names.add(joined.stem);
        if (!isTranslation) this.tamilNames.add(joined.stem);
        addTo(this.byName, joined.stem, group);
        if (words.length === 1) continue;
        for (const word of words)
          addTo(word === words.at(-1) ? this.byLastWord : this.byOtherWord, word.stem, group);
      }
    }
  }

  /** A spelling that is listed means only what it is listed as. Any other goes by its sound. */
  groupsOf(word: Word): Group[] {
    const listed = this.byName.get(word.stem);
    if (listed) return listed;
    const alike = this.names.withSoundKey(word.key).filter((name) => !this.tellsApart(word, name));
    const isShortTamil = isTamil(word.stem) && word.key.length <= SHORT_KEY;
    return [
      ...new Set(
        (isShortTamil ? alike.filter(isTamil) : alike).flatMap((name) => this.byName.get(name) ?? []),
      ),
    ];
  }

  /** The kinds of a thing: "palm jaggery" is a kind of jaggery. */
  kindsOf(word: Word): Group[] {
    return this.indexedUnderAnyName(this.byLastWord, word);
  }

  /** What a word describes: "dry fish" is dry. */
  describedBy(word: Word): Group[] {
    return this.indexedUnderAnyName(this.byOtherWord, word);
  }

  /** English has one spelling, so its short words are not matched by sound. Or "fish" would be found by "pizza". */
  isEnglish(stem: string): boolean {
    return this.byName.has(stem) ? !this.tamilNames.has(stem) : looksEnglish(stem);
  }

  /** Whether two words that sound alike are known to differ, as podi, a powder, does from Bodi, a town. */
  tellsApart({ stem, key }: Word, other: string): boolean {
    if (stem === other) return false;
    const [mine, theirs] = [this.byName.get(stem), this.byName.get(other)];
    if (mine && theirs) return !mine.some((group) => theirs.includes(group));
    return (
      key.length <= SHORT_KEY &&
      (differInLength(stem, other) || this.isEnglish(stem) || this.isEnglish(other))
    );
  }

  private indexedUnderAnyName(index: Map<string, Group[]>, word: Word): Group[] {
    const names = this.groupsOf(word).flatMap(({ terms }) => terms.map(({ joined }) => joined));
    return [...new Set([word, ...names].flatMap(({ stem }) => index.get(stem) ?? []))];
  }
}
