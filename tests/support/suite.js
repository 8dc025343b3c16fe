import { afterAll, beforeAll, describe, expect } from 'vitest';
import { sharedShop } from './shop/shared-shop.js';
import { DATABASES } from './shop/shop.js';

const IS_FULL_MATRIX = process.env.TEST_MATRIX === 'full';

/** The cases of a slow test: all of them before a release, and otherwise the usual ones. */
export function matrix(all, usual) {
  return IS_FULL_MATRIX ? all : usual;
}

/** For what doesn't depend on the database: SQLite, and PostgreSQL too before a release. */
export const DEFAULT_DATABASES = matrix(DATABASES, ['sqlite']);

function onDatabases(databases, title, ...rest) {
  const [tests, { settings, mayLog } = {}] = rest.toReversed();
  describe.each(databases)(`${title}, on %s`, (database) => {
    const shop = {};
    beforeAll(async () => {
      Object.assign(shop, await sharedShop(database, settings));
    });
    afterAll(async () => {
      await shop.release();
      const lines = shop.process.output.split('\n');
      expect(lines.filter((line) => !mayLog?.test(line)).join('\n')).not.toMatch(/error|warn/i);
    });
    tests(shop, database);
  });
}

/**
 * Runs some tests against the sample shop, which must log no error or warning. They find it untouched, and may change
 * any row. It is the worker's shared process. Options go before the tests:
 * - `settings`: added to its environment;
 * - `mayLog`: matches the lines that the tests provoke on purpose.
 */
export function onDefaultDatabase(title, ...optionsAndTests) {
  onDatabases(DEFAULT_DATABASES, title, ...optionsAndTests);
}

/** The same, always on SQLite and on PostgreSQL: for the heart of checkout, stock, money, invoices and lists. */
export function onEachDatabase(title, ...optionsAndTests) {
  onDatabases(DATABASES, title, ...optionsAndTests);
}

/** The same on PostgreSQL, and on SQLite too before a release: for other races and SQL. Browser journeys run on SQLite. */
export function onPostgres(title, ...optionsAndTests) {
  onDatabases(matrix(DATABASES, ['postgres']), title, ...optionsAndTests);
}

export async function statusesOf(requests) {
  return (await Promise.all(requests)).map(({ status }) => status).sort();
}

export function expectFailure(answer, status, code, message = expect.any(String)) {
  expect({ status: answer.status, ...answer.body }).toMatchObject({ status, success: false, code, message });
  expect(answer.body.error).toBe(answer.body.message);
}
