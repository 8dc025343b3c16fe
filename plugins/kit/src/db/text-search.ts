import { mobileNumber } from '@porunai/domain/identity/phone';
import type { Knex } from 'knex';
import { host } from '../host';

/** Well within what PostgreSQL can keep in an index, in any script. */
const MAX_INDEXED = 800;

/** What to look for: the text as typed and, if it looks like a phone number or a part of one, its digits as they are stored. */
function patternsFor(typed: string): string[] {
  const isNumber = /^\+?[\d\s()-]*\d$/.test(typed);
  const digits = mobileNumber(typed)?.slice(-10) ?? (isNumber ? typed.replace(/[\s()-]/g, '') : typed);
  return [...new Set([digits, typed])].map((text) => `%${text.replace(/[!%_]/g, '!$&')}%`);
}

/** A condition: one of these columns has the typed text, in any letter case. */
export function anyContains(columns: string[], typed: string): Knex.QueryCallback {
  // SQLite's like already ignores the case of every letter that its lower() knows, and folding first doubles the work.
  const test = host().db.dialect.client === 'postgres' ? 'lower(??) like lower(?)' : '?? like ?';
  return (query) => {
    for (const pattern of patternsFor(typed))
      for (const column of columns) void query.orWhereRaw(`${test} escape '!'`, [column, pattern]);
  };
}

/** For the `search_text` column of a table that is too large to join and fold its columns at each search. */
export function searchTextOf(parts: (string | null | undefined)[]): string {
  const folded = parts.flatMap((part) => part?.toLowerCase() || []);
  return [...new Set(folded)].join('\n').slice(0, MAX_INDEXED);
}

/** A condition: the row's `search_text` has the typed text. */
export function searchTextHas(typed: string): Knex.QueryCallback {
  return (query) => {
    for (const pattern of patternsFor(typed.toLowerCase()))
      void query.orWhereRaw("search_text like ? escape '!'", [pattern]);
  };
}
