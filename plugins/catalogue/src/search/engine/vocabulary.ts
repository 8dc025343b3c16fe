import SearchableMap from 'minisearch/SearchableMap';
import { soundKey } from './phonetic';

const backwards = (key: string): string => [...key].reverse().join('');

/** A set of words, which can be asked for those that are spelled or said in some way. */
export class Vocabulary {
  /** By their first letter, and so quick enough to go through. A tree of them would take ten times the memory. */
  private readonly uses = new Map<string, Map<string, number>>();
  private readonly bySound = new Map<string, string[]>();

  /** A word stays until it has been removed as often as it was added. */
  add(word: string): void {
    const alike = this.beginningLike(word) ?? new Map<string, number>();
    const uses = alike.get(word) ?? 0;
    this.uses.set(word.charAt(0), alike.set(word, uses + 1));
    if (uses > 0) return;
    const key = soundKey(word);
    this.setSound(key, this.withSoundKey(key).concat(word));
  }

  remove(word: string): void {
    const alike = this.beginningLike(word);
    const uses = alike?.get(word) ?? 0;
    if (uses > 1) return void alike?.set(word, uses - 1);
    alike?.delete(word);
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
    return this.beginningLike(word)?.has(word) ?? false;
  }

  withSoundKey(key: string): string[] {
    return this.bySound.get(key) ?? [];
  }

  /** The shortest first. */
  spelledFrom(start: string): string[] {
    const words = [];
    for (const word of this.beginningLike(start)?.keys() ?? []) if (word.startsWith(start)) words.push(word);
    return words.sort((a, b) => a.length - b.length);
  }

  private beginningLike(word: string): Map<string, number> | undefined {
    return this.uses.get(word.charAt(0));
  }
}

/** The same, and also for parts of sounds and near ones. That takes far more memory, so descriptions go without. */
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
