import fs from 'node:fs';

/** Returns once a file, or the names in a folder, would outlast a power cut. */
export function flush(place: string): void {
  const handle = fs.openSync(place, 'r');
  try {
    fs.fsyncSync(handle);
  } catch (error) {
    // Some network disks cannot flush a folder.
    if ((error as NodeJS.ErrnoException).code !== 'EINVAL') throw error;
  } finally {
    fs.closeSync(handle);
  }
}
