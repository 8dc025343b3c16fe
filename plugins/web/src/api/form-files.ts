import { openAsBlob } from 'node:fs';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';

const MOST_BYTES_IN_MEMORY = 8 * 1024 * 1024;

/** The files of one form. The first few megabytes stay in memory, and the rest wait in a temporary folder. */
export class FormFiles {
  private bytesInMemory = 0;
  private folder: Promise<string> | undefined;
  private readonly writes: Promise<File>[] = [];

  async keep(chunks: Buffer[], name: string): Promise<File> {
    const bytes = chunks.reduce((sum, { length }) => sum + length, 0);
    if (this.bytesInMemory + bytes <= MOST_BYTES_IN_MEMORY) {
      this.bytesInMemory += bytes;
      return new File(chunks, name);
    }
    // Without room in the temporary folder, the form is still taken.
    const written = this.write(chunks, name, this.writes.length).catch(() => new File(chunks, name));
    this.writes.push(written);
    return written;
  }

  /** Call it when nothing reads the files any more. */
  async remove(): Promise<void> {
    await Promise.all(this.writes);
    const folder = await this.folder?.catch(() => undefined);
    if (folder) await fs.rm(folder, { recursive: true, force: true });
  }

  private async write(chunks: Buffer[], name: string, place: number): Promise<File> {
    this.folder ??= fs.mkdtemp(path.join(os.tmpdir(), 'porunai-form-'));
    const file = path.join(await this.folder, String(place));
    await fs.writeFile(file, Buffer.concat(chunks));
    return new File([await openAsBlob(file)], name);
  }
}
