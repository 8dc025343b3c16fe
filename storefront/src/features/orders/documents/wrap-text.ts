/** Breaks text into lines that fit: between words or, in a word too long for a line, between whole letters. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = '';
  const add = (piece: string, gap: string): void => {
    if (line && !fits(line + gap + piece)) {
      lines.push(line);
      line = '';
    }
    line += (line && gap) + piece;
  };
  for (const word of text.split(' ').filter(Boolean)) {
    // A Tamil letter is a consonant together with its vowel sign.
    const pieces = fits(word) ? [word] : (word.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []);
    pieces.forEach((piece, index) => add(piece, index === 0 ? ' ' : ''));
  }
  return line ? [...lines, line] : lines;
}
