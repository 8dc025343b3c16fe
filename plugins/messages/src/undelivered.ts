import type { Undelivered } from '@porunai/domain/api/shop/panel';
import type { ServiceFault } from '@porunai/domain/api/shop/setup';
import { now } from '@porunai/kit/clock';
import { countOf, isoTime } from '@porunai/kit/db/database';
import { route, type Route } from '@porunai/kit/http/routes';
import { outbox, type OutboxRow } from './tables';
import { isOptOut, isRateLimit, STOPPED } from './whatsapp/failures';

/** The first that fits a failure's codes says why. */
const SERVICE_CAUSES: [RegExp, ServiceFault['cause']][] = [
  [/^no longer set up/, 'notSetUp'],
  [/^(status|report) .*(\b418\b|\bIP\b.*whitelist)/i, 'ipNotListed'],
  [/^EAUTH|^status 40[13]|^status \d+ error 190$/, 'login'],
  [/RCPT TO 5\d\d$/, 'address'],
  [/^status 5|^(?!status).* 4\d\d$/, 'busy'],
  [/^status | 5\d\d$/, 'refused'],
  [/^(ECONN|ESOCKET|ETIMEDOUT|EDNS|ETLS|no answer)/, 'unreachable'],
];

/** The shop held it back, or MSG91 accepted it and then reported a failure. */
const OTHER_CAUSES: [RegExp, Undelivered['cause']][] = [
  [/^buyer limit/, 'buyerLimit'],
  [/^shop limit/, 'shopLimit'],
  [/^no template/, 'noTemplate'],
  [/^old template/, 'oldTemplate'],
  [/^report (9|17|20)\b/, 'blocked'],
  [/^report (16\b|25\b|.*(template|DLT))/i, 'rejected'],
  [/^report /, 'phone'],
];

export function serviceCauseOf(detail: string): ServiceFault['cause'] {
  return SERVICE_CAUSES.find(([codes]) => codes.test(detail))?.[1] ?? 'unknown';
}

function causeOf(detail: string): Undelivered['cause'] {
  const cause = serviceCauseOf(detail);
  if (cause === 'ipNotListed') return cause;
  return OTHER_CAUSES.find(([codes]) => codes.test(detail))?.[1] ?? cause;
}

/** A message that is being sent at this moment has no failure, so nothing here can make it go twice. */
function undelivered(): ReturnType<typeof outbox> {
  return outbox().whereNotNull('failure');
}

export function countUndelivered(): Promise<number> {
  return countOf(undelivered());
}

function whatsAppCauseOf(detail: string): Undelivered['cause'] {
  if (detail === STOPPED || isOptOut(detail)) return 'stopped';
  if (isRateLimit(detail)) return 'busy';
  if (detail.endsWith('error 131026')) return 'notOnWhatsApp';
  return detail.startsWith('report') ? 'refused' : causeOf(detail);
}

function served(row: OutboxRow): Undelivered {
  const detail = row.failure ?? '';
  return {
    _id: String(row.id),
    channel: row.channel,
    to: row.recipient,
    subject: row.subject,
    createdAt: isoTime(row.created_at),
    cause: row.channel === 'whatsapp' ? whatsAppCauseOf(detail) : causeOf(detail),
    detail,
    nextTryAt: row.due_at ? isoTime(row.due_at) : null,
    canRetry: row.text !== '',
  };
}

export const undeliveredRoutes: Route[] = [
  route('GET /api/admin/undelivered', async ({ input: { page, limit } }) => {
    const rows = await undelivered()
      .orderBy('id', 'desc')
      .limit(limit)
      .offset((page - 1) * limit);
    return { messages: rows.map(served), total: await countUndelivered() };
  }),

  route('POST /api/admin/undelivered/retry', async ({ input }) => ({
    count: await undelivered()
      .whereIn('id', input.ids)
      .whereNot({ text: '' })
      .update({ status: 'queued', failure: null, request_id: null, tag: null, tries: 0, due_at: now() }),
  })),

  route('POST /api/admin/undelivered/dismiss', async ({ input }) => ({
    count: await undelivered().whereIn('id', input.ids).delete(),
  })),
];
