import { districtNames } from '@porunai/domain/places';
import { DISHES } from './glossary/dishes';
import { GOODS } from './glossary/goods';
import { INGREDIENTS } from './glossary/ingredients';
import { TOWNS } from './glossary/towns';
import { differInLength, soundKey } from './sound';
import { NameVocabulary } from './vocabulary';
import { stemsIn } from './words';

export interface Word {
  stem: string;
  key: string;
}

/** One name of a thing: its words, and those written as one. */
export interface Term {
  words: Word[];
  joined: Word;
}

/** The names of one thing. A name may be in several groups, which does not make their other names alike. */
export interface Group {
  terms: Term[];
  /** Of a town, its district. Of a district, its towns. */
  places: Group[];
}

/** Up to this length, different words often have one key. */
export const SHORT_KEY = 4;

export function wordOf(stem: string): Word {
  return { stem, key: soundKey(stem) };
}

function groupOf(names: string[]): Group {
  const terms = names.map(stemsIn).filter((stems) => stems.length > 0);
  return {
    terms: terms.map((stems) => ({ words: stems.map(wordOf), joined: wordOf(stems.join('')) })),
    places: [],
  };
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

function file(shelf: Map<string, Group[]>, stem: string, group: Group): void {
  shelf.set(stem, [...new Set(shelf.get(stem)).add(group)]);
}

/** Which names mean the same: the built-in ones, and those that editors add. */
export class Glossary {
  readonly names = new NameVocabulary();
  private readonly byName = new Map<string, Group[]>();
  private readonly byLastWord = new Map<string, Group[]>();
  private readonly byOtherWord = new Map<string, Group[]>();

  constructor(added: string[][] = []) {
    for (const group of [...builtInGroups(), ...added.map(groupOf)]) {
      for (const { words, joined } of group.terms) {
        this.names.add(joined.stem);
        file(this.byName, joined.stem, group);
        if (words.length === 1) continue;
        for (const word of words)
          file(word === words.at(-1) ? this.byLastWord : this.byOtherWord, word.stem, group);
      }
    }
  }

  /** A spelling that is listed means only what it is listed as. Any other goes by its sound. */
  groupsOf(word: Word): Group[] {
    const alike = (): string[] => this.names.saidAs(word.key).filter((name) => !this.tellsApart(word, name));
    return this.byName.get(word.stem) ?? [...new Set(alike().flatMap((name) => this.byName.get(name) ?? []))];
  }

  /** The kinds of a thing: "palm jaggery" is a kind of jaggery. */
  kindsOf({ stem }: Word): Group[] {
    return this.byLastWord.get(stem) ?? [];
  }

  /** What a word describes: "dry fish" is dry. */
  describedBy({ stem }: Word): Group[] {
    return this.byOtherWord.get(stem) ?? [];
  }

  /** Whether two words that sound alike are known to differ, as podi, a powder, does from Bodi, a town. */
  tellsApart({ stem, key }: Word, other: string): boolean {
    if (stem === other) return false;
    const [mine, theirs] = [this.byName.get(stem), this.byName.get(other)];
    if (mine && theirs) return !mine.some((group) => theirs.includes(group));
    return key.length <= SHORT_KEY && differInLength(stem, other);
  }
}
