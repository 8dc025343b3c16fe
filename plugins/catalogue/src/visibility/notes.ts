import type { Visibility, VisibilityNote } from '@porunai/domain/api/catalogue/visibility';

/** An entry that shoppers see nowhere. */
export function hidden(label: string, reason: string, more: VisibilityNote[] = []): Visibility {
  return { isShown: false, notes: [{ label, reason }, ...more] };
}

/** An entry that they see, though perhaps not everywhere or not whole. */
export function shown(...notes: (VisibilityNote | false | undefined)[]): Visibility {
  return { isShown: true, notes: notes.filter((note) => typeof note === 'object') };
}
