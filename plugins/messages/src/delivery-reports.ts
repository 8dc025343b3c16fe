import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { advisoryLock, inTransaction } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { matchesSecret } from '@porunai/kit/http/matches-secret';
import { readReports, type DeliveryReport } from './providers/msg91-reports';
import { outbox, smsReports } from './tables';
import { fallBack } from './whatsapp/fallback';

// A report may repeat, or come before the shop has noted its message as sent. So reports are kept, and whichever of the
// two is written second brings the message up to date.

export function expectsReports(): boolean {
  return Boolean(environment().msg91?.webhookSecret);
}

/** Writes a message or a report that has this request id, and then makes the two agree. */
export function matchingReport(requestId: string, write: () => Promise<unknown>): Promise<void> {
  return inTransaction(async () => {
    await advisoryLock(`sms ${requestId}`);
    await write();
    const report = await smsReports().where({ request_id: requestId }).first();
    if (!report) return;
    const { failure } = report;
    const sent = (): ReturnType<typeof outbox> => outbox().where({ request_id: requestId });
    if (!failure)
      return void (await sent().update({ status: 'delivered', failure, text: '', fallback: null }));
    await sent().where({ channel: 'sms' }).update({ status: 'failed', failure });
    for (const id of await sent().where({ channel: 'whatsapp' }).pluck('id')) await fallBack(id, failure);
  });
}

/** A message that has arrived stays so, whatever is said of it before or after. */
export function saveReport({ requestId, failure }: DeliveryReport): Promise<void> {
  return matchingReport(requestId, async () => {
    const added = smsReports()
      .insert({ request_id: requestId, failure, created_at: now() })
      .onConflict('request_id');
    await (failure ? added.ignore() : added.merge(['failure']));
  });
}

export const reportRoutes: Route[] = [
  route('POST /api/msg91/reports/:secret', async ({ input }) => {
    const { msg91 } = environment();
    if (!msg91 || !matchesSecret(input.secret, msg91.webhookSecret))
      throw new ApiError(400, 'WRONG_SECRET', formatMessage('request.wrongSecret'));
    const reports = readReports(input.body, msg91);
    if (!reports) throw new ApiError(400, 'INVALID', formatMessage('request.notReport'));
    for (const report of reports) await saveReport(report);
    return { success: true };
  }),
];
