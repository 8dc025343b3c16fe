import {
  resetRateLimit,
  refundRateLimit,
  consumeRateLimit,
  type RateLimit,
} from '@porunai/kit/http/rate-limits';

const PER_ADDRESS: RateLimit = { name: 'passwords', limit: 20, perSeconds: 15 * 60 };
/** Above what one network address can use in an hour, so that one stranger can't lock the owner out. */
const PER_EMAIL: RateLimit = { name: 'passwords-per-email', limit: 100, perSeconds: 60 * 60 };

/** Runs a password check, which gives null for a wrong one. It is counted first, so tries that arrive together count too. */
export async function limitPasswordAttempts<Result>(
  { email, address }: { email: string; address: string },
  attempt: () => Promise<Result | null>,
): Promise<Result | null> {
  await consumeRateLimit(PER_ADDRESS, address);
  await consumeRateLimit(PER_EMAIL, email);
  const result = await attempt();
  if (result !== null) {
    await refundRateLimit(PER_ADDRESS, address);
    await refundRateLimit(PER_EMAIL, email);
  }
  return result;
}

export function resetPasswordAttempts(email: string): Promise<void> {
  return resetRateLimit(PER_EMAIL, email);
}
