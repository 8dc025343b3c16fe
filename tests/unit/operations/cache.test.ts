import { beforeEach, expect, test } from 'vitest';
import { cached, dropStale } from '../../../plugins/web/src/cache';
import { replyOf } from '../../../plugins/web/src/http/reply';

beforeEach(() => dropStale('all'));

async function read(key, text, products = [], meanwhile = () => {}) {
  const reply = await cached(key, async (shows) => {
    products.forEach((product) => shows.add(product));
    meanwhile();
    return replyOf(200, 'html', text);
  });
  return reply.plain.toString();
}

test('a sale drops the answers that show that product, and no others', async () => {
  await read('halwa', 'old', ['halwa']);
  await read('both', 'old', ['halwa', 'sevu']);
  await read('sevu', 'old', ['sevu']);
  dropStale(['halwa']);
  expect([await read('halwa', 'new'), await read('both', 'new'), await read('sevu', 'new')]).toEqual([
    'new',
    'new',
    'old',
  ]);
});

test('an answer that was being made during a change is not kept', async () => {
  await read('halwa', 'old', ['halwa'], () => dropStale(['halwa']));
  expect(await read('halwa', 'new')).toBe('new');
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
