import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { concurrencyLimit } from './concurrency-limit';

// A hash is `scrypt$N$r$p$salt$key`. All before the key is its recipe, so the cost can be raised without voiding old hashes.
const COST = 'scrypt$32768$8$3';
/** Node has four worker threads. The other two stay free for files and compression, so pages never wait for a hash. */
const withConcurrencyLimit = concurrencyLimit({ atOnce: 2, mostWaiting: 100 });

function recipeOf(hash: string): string {
  return hash.slice(0, hash.lastIndexOf('$'));
}

/** With `like`, the hash gets the same salt as that one, so that the two can be compared. */
export async function hashPassword(password: string, like?: string): Promise<string> {
  const recipe = like ? recipeOf(like) : `${COST}$${randomBytes(16).toString('base64url')}`;
  const [, N, r, p, salt = ''] = recipe.split('$');
  const options = { N: Number(N), r: Number(r), p: Number(p), maxmem: 256 * 1024 * 1024 };
  // Keyboards compose Tamil vowel signs in different ways.
  const typed = password.normalize('NFKC');
  const key = await withConcurrencyLimit(
    () =>
      new Promise<Buffer>((resolve, reject) =>
        scrypt(typed, salt, 32, options, (error, bytes) => (error ? reject(error) : resolve(bytes))),
      ),
  );
  return `${recipe}$${key.toString('base64url')}`;
}

/** The first of these hashes that the password fits. With none to try it takes just as long, so time tells nothing. */
export async function findHash(password: string, hashes: string[]): Promise<string | undefined> {
  if (hashes.length === 0) await hashPassword(password);
  const made = new Map<string, string>();
  for (const hash of hashes) {
    const tried = made.get(recipeOf(hash)) ?? (await hashPassword(password, hash));
    made.set(recipeOf(hash), tried);
    if (timingSafeEqual(Buffer.from(tried), Buffer.from(hash))) return hash;
  }
  return undefined;
}
