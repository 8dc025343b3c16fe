import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Backlog } from '../../../plugins/catalogue/src/search/backlog';

let backlog, done, elapsed;
beforeEach(() => {
  [backlog, done, elapsed] = [new Backlog(), [], 0];
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.spyOn(performance, 'now').mockImplementation(() => elapsed);
});
afterEach(() => void vi.useRealTimers().restoreAllMocks());

const add = (key, name = key) => backlog.add(key, () => (done.push(name), (elapsed += 6)));

test('waiting work is done a slice at a time, in order, until none is left', () => {
  for (const key of 'abcde') add(key);
  expect(done).toEqual([]);
  vi.advanceTimersToNextTimer();
  expect(done).toEqual(['a', 'b']);
  vi.runAllTimers();
  add('f');
  vi.runAllTimers();
  expect(done.join('')).toBe('abcdef');
});

test('whoever needs it has the rest done at once, each key’s latest work and only once', () => {
  for (const key of 'abcd') add(key);
  vi.advanceTimersToNextTimer();
  add('a', 'a again');
  add('c', 'newer c');
  backlog.finish();
  const all = ['a', 'b', 'newer c', 'd', 'a again'];
  expect(done).toEqual(all);
  vi.runAllTimers();
  expect(done).toEqual(all);
});
