import { EVERYTHING, follow, recordChange } from '../changes/change-log';
import { tableOf } from '../db/database';
import type { Pdf } from './pdf';

/** The brand as papers and mail show it. A row is never changed or removed, because invoices name theirs. */
export interface Letterhead {
  id: number;
  /** What it was made from, to tell when the brand has changed. */
  source: string;
  /** Dark enough for text. */
  color: string;
  tagline: string;
  tagline_ta: string;
  /** A PNG on white, as a `data:` address. Empty if there is none. */
  logo: string;
  logo_width: number;
  logo_height: number;
}

const letterheads = tableOf<Letterhead>('kit_letterheads');

let current: Letterhead | undefined;

export function currentLetterhead(): Letterhead | undefined {
  return current;
}

export async function findLetterheads(ids: number[]): Promise<Letterhead[]> {
  return letterheads().whereIn('id', [...new Set(ids)]);
}

async function newest(): Promise<Letterhead | undefined> {
  return letterheads().orderBy('id', 'desc').first();
}

/** Call inside a transaction. */
export async function addLetterhead(letterhead: Omit<Letterhead, 'id'>): Promise<void> {
  if ((await newest())?.source === letterhead.source) return;
  await letterheads().insert(letterhead);
  await recordChange('letterhead', [EVERYTHING]);
}

export function followLetterhead(): Promise<void> {
  return follow('letterhead', async () => {
    current = await newest();
  });
}

/** As large as fits, in its own proportions. Both are 0 without a logo. */
export function logoSize(
  letterhead: Letterhead | undefined,
  most: { width: number; height: number },
): { width: number; height: number } {
  if (!letterhead?.logo) return { width: 0, height: 0 };
  const { logo_width: width, logo_height: height } = letterhead;
  const scale = Math.min(most.width / width, most.height / height);
  return { width: width * scale, height: height * scale };
}

/** Draws the logo in a corner of a box, and gives its size. A file holds the picture once, however many pages show it. */
export function drawLogo(
  pdf: Pdf,
  letterhead: Letterhead | undefined,
  box: { x: number; y: number; width: number; height: number; align?: 'right' },
): { width: number; height: number } {
  const size = logoSize(letterhead, box);
  const x = box.align ? box.x + box.width - size.width : box.x;
  if (letterhead?.logo) pdf.image(letterhead.logo, x, box.y, size);
  return size;
}
