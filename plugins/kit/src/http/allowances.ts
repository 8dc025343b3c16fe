import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { raiseAlert } from '../alerts';
import { now, secondsFromNow } from '../clock';
import { networksOf, type NetworkSize } from './networks';
import { counterOf, refundCounters, refusalOf, tryRateLimit, type RateLimit, type Use } from './rate-limits';

// Limits on what anyone may ask for without signing in. A network has only a share of the shop's day, so that no
// stranger can use it all up, and what turns out to be honest is given back.

const SHARES: Record<NetworkSize, number> = { device: 0.02, line: 0.05, shared: 0.3, provider: 0.35 };
const LEAST_SHARE = 10;
const RESERVE = 0.2;
const RESERVE_PER_BUYER = 5;
const NEAR = 0.75;

/** One count that a request adds to. */
export interface Counter {
  rate: RateLimit;
  who: string;
  /** Hears of each use, allowed or not. */
  watch?(use: Use): void;
}

export interface Subject {
  /** It names the counters and the alerts. */
  name: string;
  /** What is counted, in the owner's words. */
  what: string;
}

export interface Allowance extends Subject {
  perDay: number;
  /** Whether the last part of the day's allowance is kept for people who have bought before. */
  hasReserve: boolean;
  /** What the owner can do when it runs out. */
  advice?: string;
}

function alertCode({ name }: Subject, event: string): string {
  return `${name}-${event}`.toUpperCase().replaceAll('-', '_');
}

/** Adds to all the counters or to none. Gives their names, for `refundCounters`, or the use that was too many. */
async function tryCounters(counters: Counter[]): Promise<string[] | Use> {
  const counted: string[] = [];
  for (const { rate, who, watch } of counters) {
    const use = await tryRateLimit(rate, who);
    counted.push(counterOf(rate, who));
    watch?.(use);
    if (use.isAllowed) continue;
    await refundCounters(counted);
    return use;
  }
  return counted;
}

export async function consumeCounters(counters: Counter[]): Promise<string[]> {
  const result = await tryCounters(counters);
  if (!Array.isArray(result)) throw refusalOf(result);
  return result;
}

/** Tells the owner, once a day, that a network is being refused. */
export function watchNetwork(subject: Subject, network: string): (use: Use) => void {
  return ({ isAllowed, endsAt }) => {
    if (isAllowed) return;
    const [from, until] = [now(), endsAt].map((time) => formatIndiaTime(time.toISOString()));
    raiseAlert({
      code: alertCode(subject, 'network-refused'),
      message: `On ${from}, there were too many ${subject.what} from the network ${network}. The shop refuses more from there until ${until}. Other networks are not affected.`,
      endsAt: secondsFromNow(DAY_SECONDS),
    });
  };
}

export function networkCounters(
  subject: Subject,
  address: string,
  rateOf: (size: NetworkSize) => Omit<RateLimit, 'name'>,
): Counter[] {
  return networksOf(address).map(({ size, name }) => ({
    rate: { name: `${subject.name}-per-network`, ...rateOf(size) },
    who: name,
    watch: watchNetwork(subject, name),
  }));
}

/** The counters of each network's share of an allowance. */
export function sharesOf(allowance: Subject & { perDay: number }, address: string): Counter[] {
  return networkCounters(allowance, address, (size) => ({
    limit: Math.max(LEAST_SHARE, Math.round(allowance.perDay * SHARES[size])),
    perSeconds: DAY_SECONDS,
  }));
}

function ceilingOf(allowance: Allowance, isForBuyer: boolean): Counter {
  const { name, what, perDay, hasReserve, advice } = allowance;
  const reserve = hasReserve ? Math.floor(perDay * RESERVE) : 0;
  const open = perDay - reserve;

  function watch({ count, endsAt }: Use): void {
    if (count < open * NEAR) return;
    const isReached = count >= open;
    const until = formatIndiaTime(endsAt.toISOString());
    const sentences = isReached
      ? [
          `The shop has reached its daily limit of ${open} ${what}. It refuses more until ${until}.`,
          reserve > 0 && `It keeps ${reserve} more for people who have bought before.`,
        ]
      : [
          `The shop is near its daily limit of ${open} ${what}: it has counted ${count}. The count starts again on ${until}.`,
        ];
    raiseAlert({
      code: alertCode(allowance, isReached ? 'ceiling-reached' : 'ceiling-near'),
      message: [...sentences, advice].filter(Boolean).join(' '),
      endsAt,
    });
  }
  const rate = { name: `${name}-per-shop`, limit: isForBuyer ? perDay : open, perSeconds: DAY_SECONDS };
  return { rate, who: '', watch };
}

/**
 * Counts one use against these counters and the shop's day, and gives the counters' names, the shop's last. If one refuses,
 * `pastBuyer` is asked for the phone or e-mail address of someone who has bought before: they may use the reserve.
 */
export async function consumeAllowance(
  allowance: Allowance,
  counters: Counter[],
  pastBuyer?: () => Promise<string | undefined>,
): Promise<string[]> {
  const result = await tryCounters([...counters, ceilingOf(allowance, false)]);
  if (Array.isArray(result)) return result;
  const who = await pastBuyer?.();
  if (!who) throw refusalOf(result);
  const rate = { name: `${allowance.name}-reserve`, limit: RESERVE_PER_BUYER, perSeconds: DAY_SECONDS };
  return consumeCounters([{ rate, who }, ceilingOf(allowance, true)]);
}
