/** What phones and word processors put in place of a straight apostrophe. */
export const CURLY_APOSTROPHES = ['’', '‘', 'ʼ'];
const CURLY = new RegExp(`[${CURLY_APOSTROPHES.join('')}]`, 'g');

export function straightenApostrophes(text: string): string {
  return text.replace(CURLY, "'");
}

/** The words that a search must find, in any order. */
export function searchWords(typed: string): string[] {
  return (
    straightenApostrophes(typed)
      .normalize()
      .match(/[^\s,]+/g) ?? []
  );
}

export function hasAllWords(text: string, words: string[]): boolean {
  const folded = straightenApostrophes(text).toLowerCase();
  return words.every((word) => folded.includes(word.toLowerCase()));
}
