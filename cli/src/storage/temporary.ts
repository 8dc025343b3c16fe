import fs from 'node:fs';

const leftovers = new Set<string>();
process.on('exit', () => leftovers.forEach(removeTemporary));

export function removeTemporary(place: string): void {
  fs.rmSync(place, { recursive: true, force: true });
  leftovers.delete(place);
}

/** Marks a file or folder as half-made work, which goes even if Ctrl-C ends the process. */
export function temporary(place: string): string {
  leftovers.add(place);
  return place;
}
