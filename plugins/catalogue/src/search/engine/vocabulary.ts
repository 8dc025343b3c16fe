import SearchableMap from 'minisearch/SearchableMap';
import { soundKey } from './phonetic';

const backwards = (key: string): string => [...key].reverse().join('');

/** A set of words, which can be asked for those that are spelled or said in some way. */
export class Vocabulary {
  private readonly uses = new Map<string, number>();
  private readonly bySound = new Map<string, string[]>();
  private readonly spellings = new SearchableMap<true>();

  /** A word stays until it has been removed as often as it was added. */
  add(word: string): void {
    const uses = this.uses.get(word) ?? 0;
    this.uses.set(word, uses + 1);
    if (uses > 0) return;
    this.spellings.set(word, true);
    const key = soundKey(word);
    this.setSound(key, [...this.withSoundKey(key), word]);
  }

  remove(word: string): void {
    const uses = this.uses.get(word) ?? 0;
    if (uses > 1) return void this.uses.set(word, uses - 1);
    this.uses.delete(word);
    this.spellings.delete(word);
    const key = soundKey(word);
    this.setSound(
      key,
      this.withSoundKey(key).filter((other) => other !== word),
    );
  }

  protected setSound(key: string, words: string[]): void {
    if (words.length > 0) this.bySound.set(key, words);
    else this.bySound.delete(key);
  }

  has(word: string): boolean {
    return this.uses.has(word);
  }

  withSoundKey(key: string): string[] {
    return this.bySound.get(key) ?? [];
  }

  spelledFrom(start: string): string[] {
    return [...this.spellings.atPrefix(start).keys()];
  }
}

/** The same, and also for parts of sounds and near ones. That takes three times the memory, so descriptions go without. */
export class NameVocabulary extends Vocabulary {
  private readonly forwards = new SearchableMap<true>();
  private readonly backwards = new SearchableMap<string>();

  protected override setSound(key: string, words: string[]): void {
    super.setSound(key, words);
    if (/\d/.test(key)) return;
    if (words.length > 0) {
      this.forwards.set(key, true);
      this.backwards.set(backwards(key), key);
    } else {
      this.forwards.delete(key);
      this.backwards.delete(backwards(key));
    }
  }

  keysFrom(start: string): string[] {
    return [...this.forwards.atPrefix(start).keys()].filter((key) => key !== start);
  }

  keysEnding(end: string): string[] {
    return [...this.backwards.atPrefix(backwards(end)).values()].filter((key) => key !== end);
  }

  keysNear(key: string, edits: number): string[] {
    return [...this.forwards.fuzzyGet(key, edits).keys()];
  }
}
