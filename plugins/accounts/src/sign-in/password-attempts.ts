import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { raiseAlert } from '@porunai/kit/alerts';
import { secondsFromNow } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { consumeCounters, networkCounters, watchNetwork, type Counter } from '@porunai/kit/http/allowances';
import { lineOf, type NetworkSize } from '@porunai/kit/http/networks';
import { refundCounters, resetRateLimit, type RateLimit, type Use } from '@porunai/kit/http/rate-limits';
import { concurrencyLimit } from './concurrency-limit';
import { knownBy, type SignInAttempt } from './known-places';

const QUARTER_HOUR = 15 * 60;
const WRONG_PASSWORDS = { name: 'passwords', what: 'wrong passwords' };
/** At one e-mail address, from one network or one known browser. */
const PER_PLACE: RateLimit = { name: 'passwords-per-place', limit: 20, perSeconds: QUARTER_HOUR };
/** At any e-mail address, in a quarter of an hour. */
const PER_NETWORK: Record<NetworkSize, number> = { device: 30, line: 40, shared: 90, provider: 200 };
/** From all the places that its owner has never signed in from. */
const PER_EMAIL: RateLimit = { name: 'passwords-per-email', limit: 100, perSeconds: 60 * 60 };

/** A try counts while it is being checked, so that guesses can't outrun the count. Few are, so right ones never add up. */
const inTurn = concurrencyLimit({ atOnce: 2, mostWaiting: 500 });

function warnOfGuesses({ isAllowed }: Use): void {
  if (isAllowed) return;
  raiseAlert({
    code: 'ADMIN_PASSWORD_GUESSED',
    message:
      'Someone is trying to guess the admin’s password. While this goes on, you can sign in only from a browser or network that you have used before.',
    endsAt: secondsFromNow(DAY_SECONDS),
  });
}

async function countersOf(attempt: SignInAttempt): Promise<Counter[]> {
  const { email, address, browser } = attempt;
  const known = await knownBy(attempt);
  if (known === 'browser') return [{ rate: PER_PLACE, who: `${email} ${browser}` }];
  const line = lineOf(address);
  const fromLine = { rate: PER_PLACE, who: `${email} ${line}`, watch: watchNetwork(WRONG_PASSWORDS, line) };
  if (known === 'network') return [fromLine];
  return [
    fromLine,
    ...networkCounters(WRONG_PASSWORDS, address, (size) => ({
      limit: PER_NETWORK[size],
      perSeconds: QUARTER_HOUR,
    })),
    { rate: PER_EMAIL, who: email, watch: email === environment().adminEmail ? warnOfGuesses : undefined },
  ];
}

/** Runs a password check, which gives null for a wrong one. Only that stays counted. */
export function limitPasswordAttempts<Result>(
  attempt: SignInAttempt,
  check: () => Promise<Result | null>,
): Promise<Result | null> {
  return inTurn(async () => {
    const counted = await consumeCounters(await countersOf(attempt));
    const result = await check();
    if (result !== null) await refundCounters(counted);
    return result;
  });
}

export async function resetPasswordAttempts(email: string): Promise<void> {
  await resetRateLimit(PER_PLACE, email);
  await resetRateLimit(PER_EMAIL, email);
}
