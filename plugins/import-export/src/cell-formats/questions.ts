import type { ProductValues } from '../parse/parsed-file';

// A product's questions in one cell: each part starts a line with its mark, and its further lines are indented.

type Question = ProductValues['faqs'][number];

const MARKS = { question: 'Q', answer: 'A', questionTa: 'Q (Tamil)', answerTa: 'A (Tamil)' } as const;
const PARTS = Object.keys(MARKS) as (keyof Question)[];

export function questionsCell(questions: Partial<Record<keyof Question, string | null>>[]): string {
  return questions
    .flatMap((question) =>
      PARTS.flatMap((part) => {
        const text = question[part]?.trim();
        return text ? [`${MARKS[part]}: ${text.replace(/\r\n?|\n/g, '\n ')}`] : [];
      }),
    )
    .join('\n');
}

/** Undefined if the cell is not written that way. */
export function questionsIn(cell: string): Question[] | undefined {
  const questions: Question[] = [];
  for (const block of cell.split(/\n(?=[QA](?: \(Tamil\))?:)/)) {
    const part = PARTS.find((name) => block.startsWith(`${MARKS[name]}:`));
    if (part === 'question') questions.push({ question: '', answer: '' });
    const question = questions.at(-1);
    if (!part || !question || question[part]) return undefined;
    question[part] = block
      .slice(MARKS[part].length + 1)
      .replaceAll('\n ', '\n')
      .trim();
  }
  return questions.every(({ question, answer }) => question && answer) ? questions : undefined;
}
