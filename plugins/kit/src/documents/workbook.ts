import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Paise } from '@porunai/domain/money/paise';

/** A Date shows as a clock in India did, `day` as India's date alone, and `paise` as rupees with two decimals. */
export type SheetValue = string | number | Date | { day: Date } | { paise: Paise } | null | undefined;

export interface Sheet {
  /** At most 31 characters, and none of \ / ? * [ ] : */
  name: string;
  /** A column's width is in characters. Without one it fits what it holds. */
  columns: { head: string; width?: number }[];
  rows: SheetValue[][];
  /** A last row, in bold. */
  foot?: SheetValue[];
}

/**
 * An .xlsx file in which text is always text, never a formula or a number. A large one takes seconds and much memory,
 * so it is written in a thread of its own, and the shop goes on answering.
 */
export async function makeWorkbook(sheets: Sheet[]): Promise<Buffer> {
  const thread = new Worker(require.resolve('./workbook-thread'), {
    workerData: sheets,
    execArgv: [],
    env: {},
  });
  const [bytes] = await once(thread, 'message');
  return Buffer.from(bytes);
}
