import { language } from '@porunai/domain/i18n/locale';
import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import type { Msg91 } from '@porunai/kit/config/outside-services';
import { assertNoTransaction, inTransaction } from '@porunai/kit/db/database';
import { host, logFailure } from '@porunai/kit/host';
import { expectsReports, matchingReport } from './delivery-reports';
import { queueMessages, type Message } from './outbox';
import { sendSms, type SmsResult } from './providers/msg91';
import { outbox, type OutboxRow } from './tables';

type CodeMessage = Pick<Message, 'to' | 'kind' | 'subject'> & { code: string };

/** The code itself is never stored. */
function rowOf({ to, kind, subject }: CodeMessage): Partial<OutboxRow> {
  return { channel: 'sms', recipient: to, kind, subject, text: '', tries: 1, created_at: now() };
}

/** Only the last of each cause is listed, or an outage would fill the list. */
function listFailure(message: CodeMessage, failure: string): Promise<void> {
  return inTransaction(async () => {
    await outbox().where({ kind: message.kind, failure }).delete();
    await outbox().insert({ ...rowOf(message), status: 'failed', failure });
  });
}

/** Sends a code by MSG91, and notes it for its delivery report. */
export async function sendCodeSms(msg91: Msg91, message: CodeMessage): Promise<SmsResult> {
  assertNoTransaction();
  const template = (language() === 'ta' && msg91.tamil.code) || msg91.codeTemplate;
  const result = await sendSms(msg91, { to: message.to, template, variables: { otp: message.code } });
  const request_id = result.outcome === 'sent' && result.requestId;
  if (request_id && expectsReports())
    await matchingReport(request_id, async () =>
      outbox().insert({ ...rowOf(message), status: 'sent', request_id }),
    ).catch((error: unknown) => logFailure('Noting a phone code', error));
  return result;
}

/** A phone code is wanted now or never, so it is not queued. One that is `refused` has cost nothing. */
export async function deliverCode(message: CodeMessage & { text: string }): Promise<SmsResult['outcome']> {
  const { msg91 } = environment();
  if (!msg91) {
    await queueMessages({ ...message, channel: 'sms' });
    return 'sent';
  }
  const result = await sendCodeSms(msg91, message);
  if (result.outcome !== 'sent') {
    host().log.error(`MSG91 did not take a phone code: ${result.reason}`);
    await listFailure(message, result.reason).catch((error: unknown) =>
      logFailure('Noting a phone code', error),
    );
  }
  return result.outcome;
}
