import { CURLY_APOSTROPHES, searchWords } from '@porunai/domain/i18n/search-words';
import { mobileNumber } from '@porunai/domain/identity/phone';
import type { Knex } from 'knex';
import { host } from '../host';

type Column = string | Knex.Raw;

/** Well within what PostgreSQL can keep in an index, in any script. */
const MAX_INDEXED = 800;
/** A number, even one with spaces in it, or else a word. */
const TERM = /[+(]*\d[\d ()-]*\d(?= |$)|\S+/g;
const STRAIGHTENED = CURLY_APOSTROPHES.reduce((sql, curly) => `replace(${sql}, '${curly}', '''')`, '??');

/** The ways in which a row can have a term, each a list of texts that it must have. A phone is stored as bare digits. */
function readingsOf(term: string): string[][] {
  if (!/^[+(]*\d[\d ()-]*$/.test(term)) return [[term]];
  const phone = mobileNumber(term)?.slice(-10);
  const digits = phone ?? term.replace(/[ ()-]/g, '');
  // The halves of a whole phone number are no words: they would find other people's numbers.
  return digits === term ? [[term]] : [[digits], phone ? [term] : term.split(' ')];
}

/** `test` gives the SQL that compares a column with a pattern. */
function hasEveryWord(
  columns: Column[],
  typed: string,
  test: (column: string) => string,
): Knex.QueryCallback {
  function has(text: string): Knex.QueryCallback {
    // Only a word with an apostrophe pays for straightening those of every row.
    const sql = `${test(text.includes("'") ? STRAIGHTENED : '??')} escape '!'`;
    const pattern = `%${text.replace(/[!%_]/g, '!$&')}%`;
    return (query) => columns.forEach((column) => void query.orWhereRaw(sql, [column, pattern]));
  }
  const terms = new Set(searchWords(typed).join(' ').match(TERM) ?? [typed]);
  return (query) => {
    for (const term of terms) {
      void query.where((anyReading) => {
        for (const texts of readingsOf(term))
          void anyReading.orWhere((all) => texts.forEach((text) => void all.where(has(text))));
      });
    }
  };
}

/** A condition: each typed word is in one of these columns, in any letter case and with any kind of apostrophe. */
export function anyContains(columns: Column[], typed: string): Knex.QueryCallback {
  // SQLite's like already ignores the case of every letter that its lower() knows, and folding first doubles the work.
  const isPostgres = host().db.dialect.client === 'postgres';
  return hasEveryWord(columns, typed, (column) =>
    isPostgres ? `lower(${column}) like lower(?)` : `${column} like ?`,
  );
}

/** For the `search_text` column of a table that is too large to join and fold its columns at each search. */
export function searchTextOf(parts: (string | null | undefined)[]): string {
  const folded = parts.flatMap((part) => part?.toLowerCase() || []);
  return [...new Set(folded)].join('\n').slice(0, MAX_INDEXED);
}

/** The same condition for a row's `search_text`. */
export function searchTextHas(typed: string): Knex.QueryCallback {
  return hasEveryWord(['search_text'], typed.toLowerCase(), (column) => `${column} like ?`);
}
