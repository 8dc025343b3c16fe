import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { lastDays } from '@porunai/domain/time/india-time';
import { raiseAlert } from '@porunai/kit/alerts';
import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { advisoryLock, inTransaction } from '@porunai/kit/db/database';
import { tryRateLimit } from '@porunai/kit/http/rate-limits';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { outbox, type Origin, type OutboxRow } from './tables';
import { fallBack } from './whatsapp/fallback';

// News of orders is counted after its order's transaction, and before it is sent. So a limit never fails an order,
// and checkouts don't wait in line for the whole shop's counter.

const BATCH_SIZE = 20;
const NEAR = 0.8;

/** In a day, for one account and for one phone or address. */
const PER_BUYER = {
  sms: { unpaid: 10, paid: 20 },
  whatsapp: { unpaid: 10, paid: 20 },
  mail: { unpaid: 30, paid: 60 },
};

/** The channels that cost money. Each has ceilings of its own. */
const PAID_CHANNELS = {
  sms: {
    name: 'SMS',
    messages: 'SMS',
    perDay: 'orderSmsPerDay',
    beyond: 'more of these SMS are not sent, but listed under Undelivered mail',
  },
  whatsapp: {
    name: 'WHATSAPP',
    messages: 'WhatsApp messages',
    perDay: 'orderWhatsAppPerDay',
    beyond: 'mail or SMS is sent in their place, where the shop can',
  },
} as const;

/** Each lies within the next. What a stranger can cause for free stops first, and the admin's news of parcels last. */
const CEILINGS: { prefix: string; origins: Origin[]; share: number; which: string }[] = [
  { prefix: 'UNPAID_ORDER', origins: ['unpaid'], share: 1 / 4, which: 'about unpaid orders' },
  { prefix: 'BUYER_ORDER', origins: ['unpaid', 'paid'], share: 2 / 3, which: 'that buyers set off' },
  { prefix: 'ORDER', origins: ['unpaid', 'paid', 'admin'], share: 1, which: 'about orders' },
];

/** By India's day, so that the ceilings begin again together and keep their shares. */
async function countToday(name: string, limit: number, who = ''): Promise<{ count: number; endsAt: Date }> {
  const { day, end } = lastDays(1, now())[0]!;
  const { count } = await tryRateLimit({ name, limit, perSeconds: DAY_SECONDS }, `${day} ${who}`);
  return { count, endsAt: end };
}

/** By how many messages this one is over its buyer's limit. */
async function overBuyerLimit({ channel, kind, origin, buyer, recipient }: OutboxRow): Promise<number> {
  if (!origin || origin === 'admin') return 0;
  const limit = PER_BUYER[channel][origin];
  // The admin hears of every buyer, so only the buyer's side of that mail is counted.
  const counters = kind.startsWith('admin-') ? [`about ${buyer}`] : [`by ${buyer}`, `to ${recipient}`];
  for (const who of counters) {
    const { count } = await countToday(`${origin}-order-${channel}`, limit, who);
    if (count > limit) return count - limit;
  }
  return 0;
}

async function isOverCeiling({ channel, origin }: OutboxRow): Promise<boolean> {
  if (channel === 'mail' || !origin) return false;
  const { name, messages, perDay, beyond } = PAID_CHANNELS[channel];
  for (const { prefix, share, which } of CEILINGS.filter(({ origins }) => origins.includes(origin))) {
    const [code, what] = [`${prefix}_${name}`, `${messages} ${which}`];
    const limit = Math.ceil(environment()[perDay] * share);
    const { count, endsAt } = await countToday(code, limit);
    const cure = `If the orders are real, raise ORDER_${name}_PER_DAY.`;
    if (count >= limit) {
      const message = `The shop has reached today’s limit of ${limit} ${what}. Orders still work. Until midnight, ${beyond}. ${cure}`;
      raiseAlert({ code: `${code}_REACHED`, message, endsAt });
    } else if (count >= limit * NEAR) {
      const message = `The shop is near today’s limit of ${limit} ${what}. ${cure}`;
      raiseAlert({ code: `${code}_NEAR`, message, endsAt });
    }
    if (count > limit) return true;
  }
  return false;
}

async function countMessage(row: OutboxRow): Promise<void> {
  const stored = outbox().where({ id: row.id });
  const over = await overBuyerLimit(row);
  // The first that is held back tells the admin of it. The rest of a loop would only fill the list.
  if (over > 1 && !row.fallback) return void (await stored.delete());
  const failure = over > 0 ? 'buyer limit' : (await isOverCeiling(row)) && 'shop limit';
  // What takes over is counted in its turn, against its own channel's limits.
  if (failure && row.channel === 'whatsapp') return fallBack(row.id, failure);
  const text = row.status === 'inbox' ? '' : row.text;
  await stored.update({
    origin: null,
    buyer: null,
    ...(failure && { status: 'failed', failure, due_at: null, text, link: null }),
  });
}

/** Lets each new message go on, or holds it back. */
export async function countMessages(): Promise<void> {
  if (!environment().rateLimits) return;
  const uncounted = (): ReturnType<typeof outbox> => outbox().whereNotNull('origin').orderBy('id');
  while (await uncounted().first('id'))
    await inTransaction(async () => {
      await advisoryLock('counting messages');
      for (const row of await uncounted().limit(BATCH_SIZE)) await countMessage(row);
    });
}

export const countingMessages: Job = { name: 'Counting messages', everySeconds: 0.5, run: countMessages };
