import type { ContactMessage } from '@porunai/domain/api/contact';
import { now } from '@porunai/kit/clock';
import { countOf, inTransaction, isoTime } from '@porunai/kit/database';
import { environment } from '@porunai/kit/environment';
import { newId } from '@porunai/kit/ids';
import { spend, type Rate } from '@porunai/kit/rates';
import { route, type Route } from '@porunai/kit/routes';
import { settings } from '@porunai/kit/settings';
import { queueMessage } from './outbox';
import { contactMessages, type ContactRow } from './tables';

const PER_ADDRESS: Rate = { name: 'contact-per-address', limit: 10, perSeconds: 60 * 60 };
const PER_SHOP: Rate = { name: 'contact-per-shop', limit: 500, perSeconds: 24 * 60 * 60 };

export function served({ id, name, email, message, created_at }: Omit<ContactRow, 'serial'>): ContactMessage {
  return { _id: id, name, email, message, timestamp: isoTime(created_at) };
}

export const contactRoutes: Route[] = [
  route('POST /api/contact', ({ input, address }) =>
    inTransaction(async () => {
      await spend(PER_ADDRESS, address);
      await spend(PER_SHOP, '');
      const row = { ...input, id: newId(), created_at: now() };
      await contactMessages().insert(row);
      await queueMessage({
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

  route('GET /api/contact', async ({ input: { page, limit } }) => {
    const rows = await contactMessages()
      .orderBy('serial', 'desc')
      .limit(limit)
      .offset((page - 1) * limit);
    return rows.map(served);
  }),

  route('GET /api/contact/count', async () => ({ count: await countOf(contactMessages()) })),
];
