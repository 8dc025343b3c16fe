import { addDays, indiaDay } from '@porunai/domain/delivery/calendar';
import type { DayRange } from '@porunai/domain/time/report-periods';
import { now } from '@porunai/kit/clock';
import { db } from '@porunai/kit/db/database';
import { createTally } from '@porunai/kit/db/tally';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { missedSearchDays } from '../tables';
import { loggableQuery } from './loggable-query';

const MAX_IN_A_DAY = 200;
/** Enough for all of the last financial year. */
const DAYS_KEPT = 731;

async function addToDay(counts: Map<string, number>, day: string): Promise<void> {
  await missedSearchDays()
    .insert([...counts].map(([words, count]) => ({ day, words, count })))
    .onConflict(['day', 'words'])
    .merge({ count: db().raw('catalogue_missed_search_days.count + excluded.count') });
  const kept = missedSearchDays()
    .select('words')
    .where({ day })
    .orderBy([{ column: 'count', order: 'desc' }, 'words']);
  await missedSearchDays().where({ day }).whereNotIn('words', kept.limit(MAX_IN_A_DAY)).delete();
}

export const missedSearches = createTally('missed searches', 'catalogue_missed_searches', 'words', addToDay);

export const missedSearchJobs: Job[] = [
  ...missedSearches.jobs,
  {
    name: 'Pruning the days of missed searches',
    everySeconds: 3600,
    async run(): Promise<void> {
      await missedSearchDays()
        .where('day', '<', addDays(indiaDay(now()), -DAYS_KEPT))
        .delete();
    },
  },
];

export function recordMiss(query: string): void {
  const words = loggableQuery(query);
  if (words) missedSearches.add(words);
}

/** From the reports too, since they may be words that should never have been kept. */
export async function clearMisses(words: string[]): Promise<number> {
  const count = await missedSearches.clear(words);
  await missedSearchDays().whereIn('words', words).delete();
  return count;
}

/** The most frequent of a range, each with how often it was asked for in the range just before. */
export async function missedSearchesIn(
  range: DayRange,
  before: DayRange,
  limit: number,
): Promise<{ words: string; count: number; previous: number }[]> {
  await missedSearches.save();
  const counted = missedSearchDays()
    .select(
      'words',
      db().raw('sum(case when day >= ? then count else 0 end) as asked, sum(count) as in_both', [range.from]),
    )
    .whereBetween('day', [before.from, range.to])
    .groupBy('words');
  const rows: { words: string; asked: string | number; in_both: string | number }[] = await db()
    .from(counted.as('counted'))
    .where('asked', '>', 0)
    .orderBy([{ column: 'asked', order: 'desc' }, 'words'])
    .limit(limit);
  return rows.map(({ words, asked, in_both }) => ({
    words,
    count: Number(asked),
    previous: Number(in_both) - Number(asked),
  }));
}
