import { storePicture } from '@porunai/media/service';
import { recordPicture } from '../history';
import { asFailure } from './resolve';
import type { Picture } from './picture';

export const STORED_AT_ONCE = 4;

export function isPending({ pending, fileId, failure }: Picture): boolean {
  return Boolean(pending) && !fileId && !failure;
}

async function store(picture: Picture): Promise<void> {
  if (!picture.pending) return;
  const { source, name, read } = picture.pending;
  try {
    const { id } = await storePicture(await read(), name);
    await recordPicture(source, id);
    picture.fileId = id;
  } catch (error) {
    Object.assign(picture, asFailure(error));
  }
}

/** Leaves each picture with its library file, or with why it has none. Never call it inside a transaction. */
export async function storePictures(pictures: Picture[]): Promise<void> {
  const queue = new Set(pictures.filter(isPending)).values();
  const work = async (): Promise<void> => {
    for (const picture of queue) await store(picture);
  };
  await Promise.all(Array.from({ length: STORED_AT_ONCE }, work));
}
