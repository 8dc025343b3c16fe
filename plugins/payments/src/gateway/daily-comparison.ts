import type { Comparison } from '@porunai/domain/api/money/payment-issues';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { isoTime } from '@porunai/kit/db/database';
import { host } from '@porunai/kit/host';
import { latestRestore } from '@porunai/kit/restores';
import type { Ledger } from '../ledger';
import { ProviderError } from '../providers/provider';
import { payments } from '../tables';
import { compareSince } from './comparison';
import { comparisons, type ComparisonRow } from './tables';

const [HOUR, DAY] = [3600, 86_400];
/** A payment can succeed days after it began, and is listed under that first time. */
const OVERLAP_SECONDS = 7 * DAY;
/** How far the first comparison of a shop that has been selling looks back. */
const FIRST_SECONDS = 30 * DAY;

const ofRazorpay = (): ReturnType<typeof comparisons> => comparisons().where({ provider: 'razorpay' });

async function record(): Promise<ComparisonRow> {
  const stored = await ofRazorpay().first();
  if (stored) return stored;
  const first = await payments().whereNotNull('provider_order_id').orderBy('serial').first('created_at');
  const selling = Math.max(Number(first?.created_at ?? now()), Number(secondsFromNow(-FIRST_SECONDS)));
  const starts_at = new Date(Math.min(selling, Number(latestRestore()?.backupMadeAt ?? now())));
  await comparisons()
    .insert({ provider: 'razorpay', starts_at, tried_at: first || latestRestore() ? null : starts_at })
    .onConflict('provider')
    .ignore();
  return record();
}

async function compare(ledger: Ledger): Promise<void> {
  const { starts_at, compared_at } = await record();
  const began = now();
  // Razorpay's times are whole seconds.
  const startsAt = new Date(Number(starts_at) - (Number(starts_at) % 1000));
  const from = new Date(Math.max(Number(startsAt), Number(compared_at) - OVERLAP_SECONDS * 1000));
  try {
    await compareSince(from, startsAt, ledger);
    await ofRazorpay().update({ compared_at: began, tried_at: began, failure: null });
  } catch (error) {
    const isGateways = error instanceof ProviderError;
    await ofRazorpay().update({
      tried_at: began,
      failure: isGateways ? error.message : 'A fault in the shop. See its log',
    });
    if (!isGateways) throw error;
    host().log.error(`The books could not be compared with Razorpay. ${error.message}`);
  }
}

let running: Promise<void> | undefined;

/** Whoever asks while one is under way waits for that one. */
export function compareWithGateway(ledger: Ledger): Promise<void> {
  return (running ??= compare(ledger).finally(() => (running = undefined)));
}

/** Once a day, an hour after one that failed or was cut off, and at once after a restore. False if none is due. */
export async function compareIfDue(ledger: Ledger): Promise<boolean> {
  if (!environment().razorpay) return false;
  const { tried_at, compared_at, starts_at } = await record();
  const hasFinished = Number(tried_at) === Number(compared_at ?? starts_at);
  const lastDue = Math.max(
    Number(secondsFromNow(hasFinished ? -DAY : -HOUR)),
    Number(latestRestore()?.restoredAt ?? 0) - 1,
  );
  const isClaimed =
    Number(tried_at) <= lastDue && (await ofRazorpay().where({ tried_at }).update({ tried_at: now() }));
  if (isClaimed) await compareWithGateway(ledger);
  return Boolean(isClaimed);
}

/** Undefined for a shop without Razorpay. */
export async function lastComparison(): Promise<Comparison | undefined> {
  if (!environment().razorpay) return undefined;
  const { compared_at, failure } = (await ofRazorpay().first()) ?? {};
  return { comparedAt: compared_at ? isoTime(compared_at) : undefined, failure: failure ?? undefined };
}
