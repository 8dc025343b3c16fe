import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { groupBy } from '@porunai/domain/group-by';
import { oneAtATime } from '@porunai/domain/one-at-a-time';
import { DayBook, entriesAfter, issuedFor, type Entry } from '@porunai/invoices/service';
import { catchUp, EVERYTHING, follow } from '@porunai/kit/changes/change-log';
import { readInParts } from '@porunai/kit/db/database';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { lines } from '../../tables';
import { readSaleFacts } from './sale-facts';
import { SalesBook } from './sales-book';

// Reports are summed from memory. Each process reads every invoice and credit note once, and checkout does nothing for it.

/** Few enough that shoppers wait only milliseconds. */
const READ_AT_ONCE = 150;
const PAUSE_MS = 20;
/** A stop waits for a turn to end. */
const LONGEST_TURN_MS = 1000;

export interface Books {
  tax: DayBook;
  sales: SalesBook;
  last?: Entry;
}

function emptyBooks(): Books {
  return { tax: new DayBook(), sales: new SalesBook() };
}

let books = emptyBooks();
const inTurn = oneAtATime();

/** Gives the books if they now have every document. */
async function readMore(): Promise<Books | undefined> {
  const entries = await entriesAfter(books.last, READ_AT_ONCE);
  if (!entries) return void (books = emptyBooks());
  const ids = entries.map(({ reference }) => reference);
  const facts = await readSaleFacts(ids);
  const sold = await readInParts(ids, (some) =>
    lines().whereIn('order_id', some).select('order_id', 'sku', 'product_id', 'name'),
  );
  const soldIn = groupBy(sold, (line) => line.order_id);

  // Nothing is awaited from here on, so the two books always have the same documents.
  for (const entry of entries) {
    books.tax.add(entry);
    books.sales.add(entry, facts.get(entry.reference), soldIn.get(entry.reference) ?? []);
    books.last = entry;
  }
  return entries.length < READ_AT_ONCE ? books : undefined;
}

async function correctSales(keys: Set<string>): Promise<void> {
  if (keys.has(EVERYTHING)) return void (books = emptyBooks());
  const facts = await readSaleFacts([...keys]);
  for (const { serial, reference, issued_at } of await readInParts([...keys], issuedFor)) {
    const corrected = facts.get(reference);
    if (corrected) books.sales.correct({ serial, day: indiaDay(new Date(issued_at)) }, corrected);
  }
  books.sales.forgetUnusedContacts();
}

/** With every document and correction that was committed before the call. */
export async function currentBooks(): Promise<Books> {
  await catchUp();
  for (;;) {
    const whole = await inTurn(readMore);
    if (whole) return whole;
    await setImmediate();
  }
}

export function followSales(): Promise<void> {
  return follow('sales', (keys) => inTurn(() => correctSales(keys)));
}

/** So that whoever opens a report waits for little. */
export const readingDocuments: Job = {
  name: 'Reading invoices for reports',
  everySeconds: 2,
  async run() {
    const until = performance.now() + LONGEST_TURN_MS;
    while (!(await inTurn(readMore)) && performance.now() < until) await sleep(PAUSE_MS);
  },
};
