import { afterAll, beforeAll, describe, expect } from 'vitest';
import { sharedShop } from './shared-shop.js';
import { DATABASES, openShop } from './shop.js';

/** For what doesn't depend on the database: SQLite, and PostgreSQL too before a release. */
export const DEFAULT_DATABASES = process.env.TEST_MATRIX === 'full' ? DATABASES : ['sqlite'];

function onDatabases(databases, title, tests, { ownProcess, settings } = {}) {
  const isOwn = ownProcess || settings;
  describe.each(databases)(`${title}, on %s`, (database) => {
    const shop = {};
    beforeAll(async () => {
      Object.assign(shop, await (isOwn ? openShop(database, settings) : sharedShop(database)));
    });
    afterAll(async () => {
      if (isOwn) expect(await shop.process.stop()).toBe(0);
      else await shop.process.stopJobs();
      const { output } = shop.process;
      // A shared shop's next tests answer only for what it logs from here on.
      shop.process.output = '';
      expect(output).not.toMatch(/error|warn/i);
    });
    tests(shop, database);
  });
}

/**
 * Runs some tests against the sample shop, which must log no error or warning. They find it untouched, and may change
 * any row. It is the worker's shared process, unless the options have `settings`, or `ownProcess` for tests that stop
 * it or change its tables.
 */
export function onDefaultDatabase(title, tests, options) {
  onDatabases(DEFAULT_DATABASES, title, tests, options);
}

/** The same, always on SQLite and on PostgreSQL: for checkout, stock, money, invoices, lists, imports and races. */
export function onEachDatabase(title, tests, options) {
  onDatabases(DATABASES, title, tests, options);
}

export async function statusesOf(requests) {
  return (await Promise.all(requests)).map(({ status }) => status).sort();
}

export function expectFailure(answer, status, code, message = expect.any(String)) {
  expect({ status: answer.status, ...answer.body }).toMatchObject({ status, success: false, code, message });
  expect(answer.body.error).toBe(answer.body.message);
}
