import * as z from 'zod';

export const FILE_TYPES = {
  pdf: 'application/pdf',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
  json: 'application/json; charset=utf-8',
  xml: 'application/xml; charset=utf-8',
  webp: 'image/webp',
} as const;

export interface FileAnswer {
  /** Without its ending. Any text will do: the dispatcher makes it safe. */
  name: string;
  type: keyof typeof FILE_TYPES;
  /** A large file comes in parts, which are asked for as they are sent. */
  bytes: Uint8Array | AsyncIterable<Uint8Array | string>;
}

/** Spread into a call that answers with a file to download. It still refuses in JSON. */
export const givesFile = { givesFile: true, answer: z.custom<FileAnswer>() } as const;
