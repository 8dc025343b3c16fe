// What the admin's password must be, wherever it is set. The CMS's other users are held to the same.

interface OwnNames {
  publicUrl?: string;
  adminEmail?: string;
}

/** The CMS hashes passwords with bcrypt, which ignores whatever follows. */
export const MOST_PASSWORD_BYTES = 72;
const LEAST_LENGTH = 12;
const LEAST_SURPRISES = 10;
export const PASSWORD_ADVICE = `${LEAST_LENGTH} or more characters that are hard to guess, such as four unrelated words`;
const FIRST_GUESSES =
  /p[a@]ssw[o0]rd|admin(istrator)?|porunai|change-?me|welcome|letmein|iloveyou|secret|example|(19|20)\d\d/g;
const ROWS = [
  'abcdefghijklmnopqrstuvwxyz',
  '01234567890',
  'qwertyuiop',
  'asdfghjkl',
  'zxcvbnm',
  '!@#$%^&*()',
];

function follows(before: string, next: string): boolean {
  return ROWS.some((row) => row.includes(before + next) || row.includes(next + before));
}

/** A much-used word, the shop's own name, a repeat and a run along the keyboard each count as one character. */
export function isWeakPassword(password: string, { publicUrl = '', adminEmail = '' }: OwnNames): boolean {
  const plain = `${publicUrl} ${adminEmail}`
    .split(/\W+/)
    .filter((word) => word.length > 3)
    .reduce((text, word) => text.replaceAll(word, '.'), password.toLowerCase())
    .replace(FIRST_GUESSES, '.')
    .replace(/(.+?)\1+/gu, '$1');
  const surprises = [...plain].filter(
    (next, at, all) => !(at > 1 && follows(all[at - 2]!, all[at - 1]!) && follows(all[at - 1]!, next)),
  );
  return [...password].length < LEAST_LENGTH || surprises.length < LEAST_SURPRISES;
}

export function isTooLongPassword(password: string): boolean {
  return Buffer.byteLength(password) > MOST_PASSWORD_BYTES;
}

/** Half of a surrogate pair, which no keyboard types. On one, the CMS's bcrypt loops until the process dies. */
export function isMalformedPassword(password: string): boolean {
  return /\p{Cs}/u.test(password);
}
