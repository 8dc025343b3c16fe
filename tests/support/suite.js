import { afterAll, beforeAll, describe, expect } from 'vitest';
import { DATABASES, openShop } from './shop.js';

/** Runs some tests on SQLite and again on PostgreSQL, each time against a shop of their own that must log no error. */
export function onEachDatabase(title, tests, settings) {
  describe.each(DATABASES)(`${title}, on %s`, (database) => {
    const shop = {};
    beforeAll(async () => void Object.assign(shop, await openShop(database, settings)));
    afterAll(async () => {
      expect(await shop.process.stop()).toBe(0);
      expect(shop.process.output).not.toMatch(/error|warn/i);
    });
    tests(shop, database);
  });
}

export async function statusesOf(requests) {
  return (await Promise.all(requests)).map(({ status }) => status).sort();
}

export function expectFailure(answer, status, code, message = expect.any(String)) {
  expect({ status: answer.status, ...answer.body }).toMatchObject({ status, success: false, code, message });
  expect(answer.body.error).toBe(answer.body.message);
}
