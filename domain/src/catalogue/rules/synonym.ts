import { errorAt, type ContentError } from '../../validation/content-errors';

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

export function validateSynonym(synonym: SynonymDraft): ContentError[] {
  const empty = (['word', 'sameAs'] as const).filter((field) => listed(synonym[field]).length === 0);
  return [
    ...empty.map((field) => errorAt([field], 'synonym.required')),
    ...(namesIn(synonym).length > MOST_NAMES
      ? [errorAt(['sameAs'], 'synonym.tooMany', { most: MOST_NAMES })]
      : []),
  ];
}
