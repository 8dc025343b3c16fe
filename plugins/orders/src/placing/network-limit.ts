import { formatMessage } from '@porunai/domain/i18n/messages';
import { sumOf } from '@porunai/domain/money/tax';
import { raiseAlert } from '@porunai/kit/alerts';
import { secondsFromNow } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { keyedHash } from '@porunai/kit/config/keyed-hash';
import { settings } from '@porunai/kit/config/settings';
import { advisoryLock, tableOf } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { networksOf, type NetworkSize } from '@porunai/kit/http/networks';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { pendingUnpaid } from '../lifecycle/holds';
import type { OrderQuery } from '../queries/filters';

/** What an unpaid order counts against one of the networks that it came from. */
interface NetworkHoldRow {
  order_id: string;
  /** A keyed hash. */
  network: string;
  packs: number;
}

const networkHolds = tableOf<NetworkHoldRow>('order_network_holds');

/**
 * A buyer's first `freePacks` are never counted, so a crowd behind one address gets in, and anyone can hold the last pack.
 * The rest may add up to `times` one buyer's limit. A device is always within its line.
 */
const LIMITS: Partial<Record<NetworkSize, { freePacks: number; times: number }>> = {
  line: { freePacks: 2, times: 1 },
  shared: { freePacks: 5, times: 2 },
  provider: { freePacks: 5, times: 6 },
};

const ALERT_SECONDS = 86_400;

interface NewHold {
  orderId: string;
  address: string;
  /** The packs in all of the buyer's unpaid orders, and in this one. */
  ofBuyer: number;
  ofOrder: number;
  /** A guest can make up a new phone for each order, so all their packs count, and nothing that they paid before. */
  isGuest: boolean;
}

/** A hold counts until its order is paid or cancelled, or the admin has chosen to go on with it. */
function orderStillHolding(): OrderQuery {
  return pendingUnpaid().whereRaw('orders.id = order_network_holds.order_id');
}

function refusal(): ApiError {
  raiseAlert({
    code: 'UNPAID_HOLDS',
    message: formatMessage('alert.unpaidHolds'),
    endsAt: secondsFromNow(ALERT_SECONDS),
  });
  return new ApiError(409, 'UNPAID_LIMIT', formatMessage('order.networkLimit'));
}

/** Counts a new unpaid order against the networks that it came from. A small first order costs no query. */
export async function assertNetworkLimit(
  { orderId, address, ofBuyer, ofOrder, isGuest }: NewHold,
  hasPaidBefore: () => Promise<boolean>,
): Promise<void> {
  if (!environment().rateLimits) return;
  const networks = networksOf(address);
  const counted = networks.flatMap(({ size, name }) => {
    const limit = LIMITS[size];
    const packs = limit ? Math.min(ofOrder, ofBuyer - (isGuest ? 0 : limit.freePacks)) : 0;
    if (!limit || packs <= 0) return [];
    return { network: keyedHash(`network ${name}`), packs, times: limit.times };
  });
  if (counted.length === 0 || (!isGuest && (await hasPaidBefore()))) return;

  // The widest has all the others in it.
  await advisoryLock(`unpaid holds ${networks.at(-1)?.name}`);
  const held = await networkHolds()
    .whereIn(
      'network',
      counted.map(({ network }) => network),
    )
    .whereExists(orderStillHolding());
  const { maxUnpaidPacks } = settings();
  for (const { network, packs, times } of counted) {
    const ofOthers = sumOf(held, (row) => (row.network === network ? row.packs : 0));
    // The one large order that a gateway allows fits as a full buyer's would. To those after it, it counts whole.
    if (ofOthers + Math.min(packs, maxUnpaidPacks) > times * maxUnpaidPacks) throw refusal();
  }
  await networkHolds().insert(counted.map(({ network, packs }) => ({ order_id: orderId, network, packs })));
}

export const pruneNetworkHolds: Job = {
  name: 'Pruning the networks of holds',
  everySeconds: 600,
  run: async () => networkHolds().whereNotExists(orderStillHolding()).delete(),
};
