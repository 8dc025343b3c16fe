import { mobileNumber } from '@porunai/domain/identity/phone';
import { environment } from '@porunai/kit/config/environment';
import { isoTime } from '@porunai/kit/db/database';
import { route, type Route } from '@porunai/kit/http/routes';
import { countMessages } from './limits';
import { outbox } from './tables';

const INBOX_LENGTH = 100;

export const inboxRoutes: Route[] = [
  route('GET /api/demo/inbox', async ({ input: { to } }) => {
    // A demo's messages count as if they cost money, so none is shown before it is counted.
    await countMessages();
    let query = outbox().where({ status: 'inbox' }).orderBy('id', 'desc').limit(INBOX_LENGTH);
    if (environment().rateLimits) query = query.whereNull('origin');
    // An unescaped + in a query arrives as a space. A phone's spelling survives that; an address needs it back.
    if (to) query = query.where({ recipient: mobileNumber(to) ?? to.toLowerCase().replaceAll(' ', '+') });
    return (await query).map((row) => ({
      channel: row.channel,
      to: row.recipient,
      subject: row.subject,
      text: row.text,
      code: row.code ?? undefined,
      link: row.link ?? undefined,
      createdAt: isoTime(row.created_at),
    }));
  }),
];
