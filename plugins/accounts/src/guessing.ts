import { forgive, giveBack, spend, type Rate } from '@porunai/kit/rates';

const PER_ADDRESS: Rate = { name: 'passwords', limit: 20, perSeconds: 15 * 60 };
/** Above what one network address can use in an hour, so that one stranger can't lock the owner out. */
const PER_EMAIL: Rate = { name: 'passwords-per-email', limit: 100, perSeconds: 60 * 60 };

/** Runs a password check, which gives null for a wrong one. It is counted first, so tries that arrive together count too. */
export async function limitingGuesses<Result>(
  { email, address }: { email: string; address: string },
  attempt: () => Promise<Result | null>,
): Promise<Result | null> {
  await spend(PER_ADDRESS, address);
  await spend(PER_EMAIL, email);
  const result = await attempt();
  if (result !== null) {
    await giveBack(PER_ADDRESS, address);
    await giveBack(PER_EMAIL, email);
  }
  return result;
}

export function forgiveGuesses(email: string): Promise<void> {
  return forgive(PER_EMAIL, email);
}
