import type { CellLocation, Issue } from '../parse/parsed-file';

/** A file that came with the spreadsheet. It is read only when a product wants it. */
export interface UploadedPicture {
  /** With its folders, by forward slashes. */
  path: string;
  read(): Promise<Buffer>;
}

/** One picture, however many products want it. It is in the library, or yet to be stored, or can't be had. */
export interface Picture {
  fileId?: number;
  pending?: { source: string; name: string; read(): Promise<Buffer> };
  failure?: string;
}

export interface WantedPictures {
  found: { place: CellLocation; picture: Picture }[];
  /** The file names them all, and each was found. */
  isWhole: boolean;
  warnings: Issue[];
  /** One for each address that would have been fetched, had the owner asked. */
  unfetched: Issue[];
}
