import { openAsBlob } from 'node:fs';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';

const MOST_BYTES_IN_MEMORY = 8 * 1024 * 1024;
const BYTES_TO_A_WRITE = 512 * 1024;

/** The files of one form. The first few megabytes stay in memory, and the rest go to a temporary folder as they come. */
export class FormFiles {
  private bytesInMemory = 0;
  private folder: Promise<string> | undefined;
  private readonly files: Promise<File>[] = [];

  /** The next chunk is asked for only when there is room for it, so a fast sender can't crowd out other requests. */
  keep(chunks: AsyncIterable<Buffer>, name: string): Promise<File> {
    const file = this.receive(chunks, name, String(this.files.length));
    this.files.push(file);
    return file;
  }

  /** Call it when nothing reads the files any more, and their chunks have ended or failed. */
  async remove(): Promise<void> {
    await Promise.allSettled(this.files);
    const folder = await this.folder?.catch(() => undefined);
    if (folder) await fs.rm(folder, { recursive: true, force: true });
  }

  private async receive(chunks: AsyncIterable<Buffer>, name: string, place: string): Promise<File> {
    const held: Buffer[] = [];
    let [bytes, written, canWrite] = [0, 0, true];
    const fitsInMemory = (): boolean => this.bytesInMemory + bytes <= MOST_BYTES_IN_MEMORY;
    const writeHeld = async (): Promise<void> => {
      canWrite &&= await this.append(place, held);
      if (canWrite) [written, held.length] = [bytes, 0];
    };

    for await (const chunk of chunks) {
      held.push(chunk);
      bytes += chunk.length;
      if (!fitsInMemory() && bytes - written >= BYTES_TO_A_WRITE) await writeHeld();
    }
    if (fitsInMemory()) this.bytesInMemory += bytes;
    else await writeHeld();

    if (written === 0) return new File(held, name);
    const file = await this.pathOf(place);
    if (canWrite) return new File([await openAsBlob(file)], name);
    // Without room in the temporary folder, the form is still taken. The write that failed may have left a part.
    return new File([(await fs.readFile(file)).subarray(0, written), ...held], name);
  }

  private async append(place: string, chunks: Buffer[]): Promise<boolean> {
    try {
      await fs.writeFile(await this.pathOf(place), chunks, { flag: 'a' });
      return true;
    } catch {
      return false;
    }
  }

  private async pathOf(place: string): Promise<string> {
    this.folder ??= fs.mkdtemp(path.join(os.tmpdir(), 'porunai-form-'));
    return path.join(await this.folder, place);
  }
}
