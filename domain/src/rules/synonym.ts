import { faultAt, type Fault } from './fault';

/** An entry of the search glossary: a word, and the other names of the same thing. */
export interface SynonymDraft {
  word: string | null;
  sameAs: string | null;
}

const MOST_NAMES = 30;

function listed(text: string | null): string[] {
  return (text ?? '')
    .split(/[,;|\n]/)
    .map((name) => name.trim())
    .filter((name) => /[\p{L}\p{N}]/u.test(name));
}

export function namesIn({ word, sameAs }: SynonymDraft): string[] {
  return [...listed(word), ...listed(sameAs)];
}

export function synonymFaults(synonym: SynonymDraft): Fault[] {
  const empty = (['word', 'sameAs'] as const).filter((field) => listed(synonym[field]).length === 0);
  return [
    ...empty.map((field) => faultAt([field], 'synonym.required')),
    ...(namesIn(synonym).length > MOST_NAMES
      ? [faultAt(['sameAs'], 'synonym.tooMany', { most: MOST_NAMES })]
      : []),
  ];
}
