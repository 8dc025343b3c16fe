import { createTally } from '@porunai/kit/db/tally';
import { loggableQuery } from './loggable-query';

export const missedSearches = createTally('missed searches', 'catalogue_missed_searches', 'words');

export function recordMiss(query: string): void {
  const words = loggableQuery(query);
  if (words) missedSearches.add(words);
}
