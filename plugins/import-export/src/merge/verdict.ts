/** Digests of one field, or of a few that only make sense together. */
export interface Sides {
  exported: string;
  file: string;
  shop: string;
  /** The shop's value was written by an earlier import of this same export. */
  isImported: boolean;
  /** The file said just this at an earlier import. */
  isRepeated: boolean;
  /** It is not sure which export the file is. */
  isGuessed: boolean;
}

/** `same`: there is nothing to decide. `ask`: only the owner knows which is the newer word. */
export type Verdict = 'same' | 'file' | 'shop' | 'ask';

export function verdictOf({ exported, file, shop, isImported, isRepeated, isGuessed }: Sides): Verdict {
  if (file === shop) return 'same';
  if (isRepeated && !isImported) return isGuessed ? 'ask' : 'shop';
  if (isRepeated) return 'file';
  // After an import changed it, the exported value may be an old copy of the file, or be typed in again on purpose.
  if (file === exported) return isImported || isGuessed ? 'ask' : 'shop';
  return shop === exported || isImported ? 'file' : 'ask';
}
