import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { keyedHash } from '@porunai/kit/config/keyed-hash';
import { isoTime } from '@porunai/kit/db/database';
import { lineOf } from '@porunai/kit/http/networks';
import { knownPlaces, type KnownPlaceRow } from '../tables';

// The browsers and networks from which someone has signed in. Other people's wrong guesses don't lock them out there.

const KNOWN_SECONDS = 180 * DAY_SECONDS;

/** Where a request comes from. */
export interface Visitor {
  address: string;
  browser: string;
}

export interface SignInAttempt extends Visitor {
  email: string;
}

function placesOf({ email, address, browser }: SignInAttempt): Omit<KnownPlaceRow, 'expires_at'>[] {
  const markOf = (place: string): string => keyedHash(`place ${email} ${place}`);
  return [
    { email, kind: 'browser', mark: markOf(browser) },
    { email, kind: 'network', mark: markOf(lineOf(address)) },
  ];
}

/** Call it only once someone is really signed in: a stranger can make a password of their own look right by registering it. */
export async function rememberSignIn(attempt: SignInAttempt): Promise<void> {
  await knownPlaces()
    .insert(placesOf(attempt).map((place) => ({ ...place, expires_at: secondsFromNow(KNOWN_SECONDS) })))
    .onConflict('mark')
    .merge(['expires_at']);
}

export async function knownBy(attempt: SignInAttempt): Promise<KnownPlaceRow['kind'] | undefined> {
  const marks = placesOf(attempt).map(({ mark }) => mark);
  const known = knownPlaces().whereIn('mark', marks).where('expires_at', '>', now());
  return (await known.orderBy('kind').first('kind'))?.kind;
}

export async function knownPlacesOf(email: string): Promise<{ kind: string; until: string }[]> {
  const rows = await knownPlaces().where({ email }).orderBy(['expires_at', 'kind']);
  return rows.map((row) => ({ kind: row.kind, until: isoTime(row.expires_at) }));
}

export async function forgetPlacesOf(email: string): Promise<void> {
  await knownPlaces().where({ email }).delete();
}
