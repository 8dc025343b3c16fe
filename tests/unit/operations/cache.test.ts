import { markStale, noteRead, readAs } from '@porunai/kit/changes/cache-invalidation';
import { beforeEach, expect, test } from 'vitest';
import { cached, cachedReply, emptyCache } from '../../../plugins/web/src/cache';
import { replyOf } from '../../../plugins/web/src/http/reply';

beforeEach(emptyCache);

async function read(key, text, sources = [], meanwhile = () => {}) {
  const { reply } = await cached(key, async () => {
    await Promise.resolve();
    sources.forEach(noteRead);
    meanwhile();
    return replyOf(200, 'html', text);
  });
  return reply.plain.toString();
}

test('a sale drops the answers that read that product, and no others, even if they were made at the same time', async () => {
  await Promise.all([
    read('halwa', 'old', ['halwa']),
    read('both', 'old', ['halwa', 'sevu']),
    read('sevu', 'old', ['sevu']),
  ]);
  markStale(['halwa']);
  expect([await read('halwa', 'new'), await read('both', 'new'), await read('sevu', 'new')]).toEqual([
    'new',
    'new',
    'old',
  ]);
  markStale('all');
  expect(await read('sevu', 'new')).toBe('new');
});

test('an answer that was being made during a change is kept only if it read nothing that changed', async () => {
  await read('halwa', 'old', ['halwa'], () => markStale(['halwa']));
  await read('sevu', 'old', ['sevu'], () => markStale(['halwa']));
  expect([await read('halwa', 'new'), await read('sevu', 'new')]).toEqual(['new', 'old']);
});

test('a slow answer from before a change does not hide the one made after it', async () => {
  let finish;
  const slow = cached('halwa', async () => {
    noteRead('halwa');
    await new Promise((resolve) => (finish = resolve));
    return replyOf(200, 'html', 'old');
  });
  markStale(['halwa']);
  await read('halwa', 'new', ['halwa']);
  finish();
  await slow;
  expect(await read('halwa', 'new')).toBe('new');
});

test('an answer that comes out the same is kept, and from then on goes by what it read that time', async () => {
  await read('list', 'same', ['halwa']);
  const first = cachedReply('list');
  markStale(['halwa']);
  await read('list', 'same', ['sevu']);
  markStale(['halwa']);
  expect(cachedReply('list')).toBe(first);
  markStale(['sevu']);
  expect(cachedReply('list')).toBeUndefined();
});

test('a walk through every product depends on the one source that stands for them', async () => {
  await read('counts', 'old', [], () => readAs('lists', () => noteRead('halwa')));
  markStale(['halwa']);
  expect(await read('counts', 'new')).toBe('old');
  markStale(['lists']);
  expect(await read('counts', 'new')).toBe('new');
});

test('when the cache is full, the answers not asked for longest make room', async () => {
  const megabyte = 'x'.repeat(1024 * 1024);
  await read('forgotten', 'old');
  await read('popular', 'old');
  for (let index = 0; index < 70; index++) {
    await read(`search ${index}`, megabyte);
    await read('popular', 'new');
  }
  expect([await read('forgotten', 'new'), await read('popular', 'new')]).toEqual(['new', 'old']);
});
