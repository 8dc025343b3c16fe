import { createHash, timingSafeEqual } from 'node:crypto';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { advisoryLock, inTransaction } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { readReports, type DeliveryReport } from './providers/msg91-reports';
import { outbox, smsReports } from './tables';

// A report may repeat, or come before the shop has noted its SMS as sent. So reports are kept, and whichever of the
// two is written second brings the message up to date.

export function expectsReports(): boolean {
  return Boolean(environment().msg91?.webhookSecret);
}

/** Writes an SMS or a report that has this request id, and then makes the two agree. */
export function matchingReport(requestId: string, write: () => Promise<unknown>): Promise<void> {
  return inTransaction(async () => {
    await advisoryLock(`sms ${requestId}`);
    await write();
    const report = await smsReports().where({ request_id: requestId }).first();
    if (!report) return;
    const { failure } = report;
    await outbox()
      .where({ request_id: requestId })
      .update(failure ? { status: 'failed', failure } : { status: 'delivered', failure, text: '' });
  });
}

/** An SMS that has arrived stays so, whatever is said of it before or after. */
function saveReport({ requestId, failure }: DeliveryReport): Promise<void> {
  return matchingReport(requestId, async () => {
    const added = smsReports()
      .insert({ request_id: requestId, failure, created_at: now() })
      .onConflict('request_id');
    await (failure ? added.ignore() : added.merge(['failure']));
  });
}

function digestOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

export const reportRoutes: Route[] = [
  route('POST /api/msg91/reports/:secret', async ({ input }) => {
    const { msg91 } = environment();
    if (!msg91?.webhookSecret || !timingSafeEqual(digestOf(input.secret), digestOf(msg91.webhookSecret)))
      throw new ApiError(400, 'WRONG_SECRET', formatMessage('request.wrongSecret'));
    const reports = readReports(input.body, msg91);
    if (!reports) throw new ApiError(400, 'INVALID', formatMessage('request.notReport'));
    for (const report of reports) await saveReport(report);
    return { success: true };
  }),
];
