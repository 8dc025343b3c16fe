import type { ContactMessage, MessageFilters, ReceivedMessage } from '@porunai/domain/api/customers/contact';
import { now } from '@porunai/kit/clock';
import { countOf, inTransaction, isoTime } from '@porunai/kit/db/database';
import { environment } from '@porunai/kit/config/environment';
import { newId } from '@porunai/kit/db/ids';
import { consumeAllowance, sharesOf, watchNetwork, type Allowance } from '@porunai/kit/http/allowances';
import { lineOf } from '@porunai/kit/http/networks';
import type { RateLimit } from '@porunai/kit/http/rate-limits';
import { notFound } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { settings } from '@porunai/kit/config/settings';
import { anyContains } from '@porunai/kit/db/text-search';
import { queueMessages } from './outbox';
import { contactMessages, type ContactRow } from './tables';

const PER_LINE: RateLimit = { name: 'contact-per-line', limit: 10, perSeconds: 60 * 60 };
const MESSAGES: Allowance = { name: 'contact', what: 'contact messages', perDay: 500, hasReserve: false };

export function served({
  id,
  name,
  email,
  message,
  created_at,
}: Omit<ContactRow, 'serial' | 'read_at'>): ContactMessage {
  return { _id: id, name, email, message, timestamp: isoTime(created_at) };
}

function received(row: ContactRow): ReceivedMessage {
  return { ...served(row), isRead: row.read_at !== null };
}

function matching({ search, unread }: MessageFilters): ReturnType<typeof contactMessages> {
  const query = unread === 'true' ? contactMessages().whereNull('read_at') : contactMessages();
  return search ? query.where(anyContains(['name', 'email', 'message'], search)) : query;
}

export function countUnread(): Promise<number> {
  return countOf(matching({ unread: 'true' }));
}

async function findMessage(id: string): Promise<ContactRow> {
  const row = await contactMessages().where({ id }).first();
  if (!row) throw notFound('contact.notFound');
  return row;
}

export const contactRoutes: Route[] = [
  route('POST /api/contact', ({ input, address }) =>
    inTransaction(async () => {
      const line = lineOf(address);
      const hourly = { rate: PER_LINE, who: line, watch: watchNetwork(MESSAGES, line) };
      await consumeAllowance(MESSAGES, [hourly, ...sharesOf(MESSAGES, address)]);
      const row = { ...input, id: newId(), created_at: now() };
      await contactMessages().insert(row);
      await queueMessages({
        channel: 'mail',
        to: settings().contactEmail || environment().adminEmail,
        replyTo: input.email,
        kind: 'contact',
        subject: `Message from ${input.name}`,
        text: `${input.name} (${input.email}) wrote through the shop’s contact form:\n\n${input.message}`,
      });
      return { success: true, ...served(row) } as const;
    }),
  ),

  route('GET /api/contact', async ({ input: { page, limit, ...filters } }) => {
    const rows = await matching(filters)
      .orderBy('serial', 'desc')
      .limit(limit)
      .offset((page - 1) * limit);
    return rows.map(received);
  }),

  route('GET /api/contact/count', async ({ input }) => ({ count: await countOf(matching(input)) })),

  route('PATCH /api/contact/:id', async ({ input: { id, isRead } }) => {
    await contactMessages()
      .where({ id })
      .update({ read_at: isRead ? now() : null });
    return received(await findMessage(id));
  }),

  route('POST /api/contact/:id/read-all', async ({ input }) => {
    const { serial } = await findMessage(input.id);
    return {
      count: await matching({ unread: 'true' }).where('serial', '<=', serial).update({ read_at: now() }),
    };
  }),
];
