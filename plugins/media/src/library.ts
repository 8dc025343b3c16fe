import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import type { SentPicture } from '@porunai/domain/api/shapes';
import { errorAt, type Path } from '@porunai/domain/validation/content-errors';
import { host, logFailure } from '@porunai/kit/host';
import { invalidContent, ApiError } from '@porunai/kit/http/errors';
import type { StoredImage } from './urls';

export const FILE = 'plugin::upload.file';

/** Adds a picture to the media library, just as an editor's upload does. Never call it inside a transaction. */
export async function storePicture(
  bytes: Buffer | AsyncIterable<Uint8Array>,
  name: string,
  alt = '',
): Promise<StoredImage> {
  const workDir = await fs.mkdtemp(path.join(os.tmpdir(), 'porunai-picture-'));
  try {
    const filepath = path.join(workDir, 'picture');
    await fs.writeFile(filepath, bytes);
    const [file]: [StoredImage] = await host()
      .plugin('upload')
      .service('upload')
      .upload({
        data: { fileInfo: { name, alternativeText: alt } },
        files: { filepath, originalFilename: name },
      });
    return file;
  } finally {
    await fs.rm(workDir, { recursive: true, force: true });
  }
}

/** Every picture of the library, with the name that it came under. */
export function libraryFiles(): Promise<{ id: number; name: string; url: string }[]> {
  return host()
    .db.query(FILE)
    .findMany({ select: ['id', 'name', 'url'] });
}

/** What a library file may be called, by any address that the shop has served for it. A name holds a random part, so that is enough. */
export function hashesIn(address: string): string[] {
  const name =
    /([\w-]+)\.\w+$/.exec(
      address
        .slice(0, 2000)
        .replace(/[?#].*/s, '')
        .slice(-300),
    )?.[1] ?? '';
  return [name, name.replace(/^(thumbnail|small|medium|large)_/, '')];
}

export function findByAddress(address: string): Promise<StoredImage | null> {
  return host()
    .db.query(FILE)
    .findOne({ where: { hash: { $in: hashesIn(address) } } });
}

/** Turns what a call was sent as a picture into what content holds. `at` is the field, for a refusal. */
export interface PictureShelf {
  /** The id of a library file, new or old. */
  file(sent: SentPicture, at: Path): Promise<number>;
  /** The same, or else the address as a link. */
  fileOrLink(
    sent: SentPicture | null | undefined,
    at: Path,
  ): Promise<{ image: number | null; imageLink: string | null }>;
}

/** Runs a save that brings pictures. If it fails, those that it added are removed again. */
export async function withPictures<Result>(save: (shelf: PictureShelf) => Promise<Result>): Promise<Result> {
  const added: StoredImage[] = [];

  async function idOf(sent: SentPicture, at: Path): Promise<number | undefined> {
    if (typeof sent === 'string' && !sent.startsWith('data:')) return (await findByAddress(sent))?.id;
    const [bytes, name] =
      typeof sent === 'string'
        ? [Buffer.from(sent.slice(sent.indexOf(',') + 1), 'base64'), 'The picture']
        : [sent.stream(), sent.name];
    const file = await storePicture(bytes, name).catch((error: unknown) => {
      if (error instanceof ApiError && error.status < 500)
        error.extra.fields = { [at.join('.')]: error.message };
      throw error;
    });
    added.push(file);
    return file.id;
  }

  try {
    return await save({
      async file(sent, at) {
        const id = await idOf(sent, at);
        if (!id) throw invalidContent([errorAt(at, 'picture.unknown', { name: String(sent).slice(0, 200) })]);
        return id;
      },
      async fileOrLink(sent, at) {
        const image = sent ? await idOf(sent, at) : undefined;
        return { image: image ?? null, imageLink: !image && typeof sent === 'string' ? sent : null };
      },
    });
  } catch (error) {
    const uploads = host().plugin('upload').service('upload');
    for (const file of added)
      await uploads
        .remove(file)
        .catch((failure: unknown) => logFailure('Removing an unused picture', failure));
    throw error;
  }
}
