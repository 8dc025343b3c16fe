import { createHash } from 'node:crypto';
import type { StoredProduct } from '@porunai/catalogue/service';
import { ApiError } from '@porunai/kit/http/errors';
import { libraryFiles, checkPicture } from '@porunai/media/service';
import type { ParsedProduct, Located } from '../parse/parsed-file';
import { issueAt } from '../import/messages';
import type { ImportHistory } from '../history';
import { indexBy } from '../index-by';
import { checkedUrl, downloadPicture } from './download';
import { fileNameOf, folderOf, isAddress, stemOf, wordsKey } from './file-names';
import type { Picture, UploadedPicture, WantedPictures } from './picture';

const MAX_PER_PRODUCT = 50;

interface Owner {
  parsed: ParsedProduct;
  before?: StoredProduct;
}

/** A picture that is at fault costs its product that picture, and nothing more. */
export function asFailure(error: unknown): Picture {
  if (!(error instanceof ApiError)) throw error;
  return { failure: error.message };
}

function hashOf(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex');
}

function namesOf({ parsed, before }: Owner): string[] {
  const names = [parsed.name?.value, parsed.handle?.value, before?.name, before?.slug];
  return [...names, ...parsed.packs.map(({ sku }) => sku?.value)].flatMap((name) => name ?? []);
}

/** Gives a function that finds each product's pictures: among those uploaded, in the media library, or at their addresses. It stores and fetches nothing. */
export async function pictureResolver(
  owners: Owner[],
  { uploads, history, mayFetch }: { uploads: UploadedPicture[]; history: ImportHistory; mayFetch: boolean },
): Promise<(owner: Owner) => Promise<WantedPictures>> {
  const names = new Set(uploads.length > 0 ? owners.flatMap(namesOf).map(wordsKey) : []);
  const folder = folderOf(uploads, (key) => names.has(key));
  const library = await libraryFiles();
  const inLibrary = new Set(library.map(({ id }) => id));
  const byStoredName = new Map(library.map(({ id, url }) => [fileNameOf(url).toLowerCase(), id]));
  const byGivenName = indexBy(library, ({ name }) => stemOf(name));
  const bySource = new Map<string, Picture>();
  const byFile = new Map<UploadedPicture, Picture>();

  function storedFrom(source: string): Picture | undefined {
    const fileId = history.pictures.get(source);
    return fileId && inLibrary.has(fileId) ? { fileId } : bySource.get(source);
  }

  function toStore(pending: NonNullable<Picture['pending']>): Picture {
    const picture = { pending };
    bySource.set(pending.source, picture);
    return picture;
  }

  async function examine({ path, read }: UploadedPicture): Promise<Picture> {
    const bytes = await read();
    const [source, name] = [hashOf(bytes), fileNameOf(path)];
    return storedFrom(source) ?? ((await checkPicture(bytes, name)) && toStore({ source, name, read }));
  }

  async function fromFile(file: UploadedPicture): Promise<Picture> {
    const picture = byFile.get(file) ?? (await examine(file).catch(asFailure));
    byFile.set(file, picture);
    return picture;
  }

  function fromAddress(address: string): Picture {
    try {
      checkedUrl(address);
    } catch (error) {
      return asFailure(error);
    }
    return toStore({
      source: hashOf(address),
      name: fileNameOf(address) || 'picture',
      read: () => downloadPicture(address),
    });
  }

  async function find(
    cell: Located<string>,
    { before }: Owner,
    wanted: WantedPictures,
  ): Promise<Picture | undefined> {
    const name = fileNameOf(cell.value);
    const fileId = byStoredName.get(name.toLowerCase());
    const known = fileId ? { fileId } : isAddress(cell.value) && storedFrom(hashOf(cell.value));
    if (known) return known;

    const [file, twin] = folder.called(cell.value);
    if (file && !twin) return fromFile(file);
    if (isAddress(cell.value) && mayFetch) return fromAddress(cell.value);
    const sameName = twin ? [] : (byGivenName.get(stemOf(name)) ?? []);
    const own = sameName.findLast(({ id }) => before?.images?.some((image) => image.id === id));
    if (own) return { fileId: own.id };
    // An address's last part, such as 1.jpg, says too little to take another product's picture by it.
    if (isAddress(cell.value)) wanted.unfetched.push(issueAt(cell, 'unfetched'));
    else if (sameName.length === 1) return { fileId: sameName[0]?.id };
    else
      wanted.warnings.push(
        issueAt(cell, twin || sameName.length > 1 ? 'pictureTwice' : 'noPicture', { name }),
      );
    return undefined;
  }

  return async (owner) => {
    const { pictures: cells, row } = owner.parsed;
    const wanted: WantedPictures = { found: [], isWhole: false, warnings: [], unfetched: [] };
    for (const cell of cells.slice(0, MAX_PER_PRODUCT)) {
      const picture = await find(cell, owner, wanted);
      if (picture) wanted.found.push({ place: cell, picture });
    }
    const extra = cells[MAX_PER_PRODUCT];
    if (extra) wanted.warnings.push(issueAt(extra, 'tooManyPictures', { limit: MAX_PER_PRODUCT }));
    wanted.isWhole = cells.length > 0 && wanted.found.length === cells.length;
    if (wanted.found.length > 0 || uploads.length === 0) return wanted;

    for (const file of folder.namedAfter(namesOf(owner)).slice(0, MAX_PER_PRODUCT))
      wanted.found.push({ place: { row, column: '' }, picture: await fromFile(file) });
    return wanted;
  };
}
