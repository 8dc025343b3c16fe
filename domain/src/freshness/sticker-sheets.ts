export const MAX_STICKERS = 500;

/** In millimetres. A roll has one sticker to a page. On A4 they stand in the middle, as on the common sheets. */
export const STICKER_SHEETS = {
  'roll-50x50': { width: 50, height: 50 },
  'roll-75x50': { width: 75, height: 50 },
  'roll-100x50': { width: 100, height: 50 },
  'roll-100x75': { width: 100, height: 75 },
  'a4-8': { width: 99.1, height: 67.7, grid: { columns: 2, rows: 4 } },
  'a4-14': { width: 99.1, height: 38.1, grid: { columns: 2, rows: 7 } },
  'a4-21': { width: 63.5, height: 38.1, grid: { columns: 3, rows: 7 } },
  'a4-24': { width: 63.5, height: 33.9, grid: { columns: 3, rows: 8 } },
} satisfies Record<string, StickerSheet>;

export interface StickerSheet {
  width: number;
  height: number;
  grid?: { columns: number; rows: number };
}

export type SheetName = keyof typeof STICKER_SHEETS;
export const SHEET_NAMES = Object.keys(STICKER_SHEETS) as [SheetName, ...SheetName[]];

export function perPage({ grid }: StickerSheet): number {
  return grid ? grid.columns * grid.rows : 1;
}
