import { tidyParagraphs } from '@porunai/domain/validation/fields';

const QUESTION_PARTS = ['question', 'answer', 'questionTa', 'answerTa'] as const;
const SHOWN_LENGTH = 80;

type Question = Partial<Record<(typeof QUESTION_PARTS)[number], string | null>>;

export function cut(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ');
  return line.length <= length ? line : `${line.slice(0, length).replace(/,? \S*$|\p{Cs}$/u, '')}…`;
}

function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (!Array.isArray(value)) return String(value ?? '');
  return value.flatMap((faq: Question) => QUESTION_PARTS.flatMap((part) => faq[part] || [])).join(' ');
}

/** Two long texts are shown from shortly before they part, or a change near the end would look like none. */
export function shown(before: unknown, after: unknown): { from: string; to: string } {
  const [from, to] = [inWords(before), inWords(after)];
  let same = 0;
  while (same < from.length && from[same] === to[same]) same++;
  const start = same > SHOWN_LENGTH / 2 ? from.lastIndexOf(' ', same - SHOWN_LENGTH / 4) + 1 : 0;
  const excerpt = (text: string): string => (start ? '…' : '') + cut(text.slice(start), SHOWN_LENGTH);
  return { from: excerpt(from), to: excerpt(to) };
}

/** Equal for two values that differ only as a trip through a spreadsheet makes them. */
export function comparable(field: string, value: unknown): unknown {
  if (Array.isArray(value))
    return JSON.stringify(
      value.map((faq: Question) => QUESTION_PARTS.map((part) => comparable(part, faq[part] ?? ''))),
    );
  if (typeof value !== 'string') return value;
  return field === 'hsn' ? value.replace(/[ .]/g, '') : tidyParagraphs(value).replace(/[^\S\n]+/g, ' ');
}
