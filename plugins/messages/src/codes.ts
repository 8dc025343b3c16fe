import { language } from '@porunai/domain/i18n/locale';
import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import type { Msg91 } from '@porunai/kit/config/outside-services';
import { assertNoTransaction, inTransaction } from '@porunai/kit/db/database';
import { host, logFailure } from '@porunai/kit/host';
import { expectsReports, matchingReport } from './delivery-reports';
import { templateIdOf } from './order-sms';
import { deliveryOf, queueMessages, sealedFallback, type Message } from './outbox';
import { sendSms } from './providers/msg91';
import type { SendResult } from './providers/send-result';
import { outbox, type OutboxRow } from './tables';
import { heedFailure } from './whatsapp/failures';
import { sendCodeTemplate } from './whatsapp/send-code';

type CodeMessage = Pick<Message, 'to' | 'kind' | 'subject'> & { code: string };
type WrittenCode = CodeMessage & { text: string };
type CodeChannel = 'sms' | 'whatsapp';
type Outcome = SendResult['outcome'];

/** Without the code itself. */
function rowOf({ to, kind, subject }: CodeMessage, channel: CodeChannel): Partial<OutboxRow> {
  return { channel, recipient: to, kind, subject, text: '', tries: 1, created_at: now() };
}

/** Only the last of each cause is listed, or an outage would fill the list. */
function listFailure(message: CodeMessage, channel: CodeChannel, failure: string): Promise<void> {
  return inTransaction(async () => {
    await outbox().where({ channel, kind: message.kind, failure }).delete();
    await outbox().insert({ ...rowOf(message, channel), status: 'failed', failure });
  }).catch((error: unknown) => logFailure('Noting a phone code', error));
}

/** Sends a code by MSG91, and notes it for its delivery report. */
export async function sendCodeSms(msg91: Msg91, message: CodeMessage): Promise<SendResult> {
  assertNoTransaction();
  const template = templateIdOf({ template: 'code', language: language() }) ?? msg91.codeTemplate;
  const result = await sendSms(msg91, { to: message.to, template, variables: { otp: message.code } });
  const request_id = result.outcome === 'sent' && result.requestId;
  if (request_id && expectsReports())
    await matchingReport(request_id, async () =>
      outbox().insert({ ...rowOf(message, 'sms'), status: 'sent', request_id }),
    ).catch((error: unknown) => logFailure('Noting a phone code', error));
  return result;
}

async function deliverBySms(message: WrittenCode): Promise<Outcome> {
  const { msg91 } = environment();
  if (!msg91) {
    await queueMessages({ ...message, channel: 'sms' });
    return 'sent';
  }
  const result = await sendCodeSms(msg91, message);
  if (result.outcome !== 'sent') {
    host().log.error(`MSG91 did not take a phone code: ${result.reason}`);
    await listFailure(message, 'sms', result.reason);
  }
  return result.outcome;
}

/** The code is kept, sealed, for the SMS that takes over if a report says that WhatsApp failed. */
function noteForReport(message: WrittenCode, request_id: string): Promise<void> {
  const sms = { template: 'code', variables: { otp: message.code }, language: language() } as const;
  const fallback = sealedFallback({ ...message, channel: 'sms', sms });
  return matchingReport(request_id, async () =>
    outbox().insert({ ...rowOf(message, 'whatsapp'), status: 'sent', request_id, fallback }),
  ).catch((error: unknown) => logFailure('Noting a phone code', error));
}

async function deliverByWhatsApp(message: WrittenCode): Promise<Outcome> {
  const { whatsapp } = environment();
  if (!whatsapp) {
    await queueMessages({ ...message, channel: 'whatsapp' });
    return 'sent';
  }
  const result = await sendCodeTemplate(whatsapp, message.to, message.code);
  if (result.outcome === 'sent') {
    if (result.requestId) await noteForReport(message, result.requestId);
    return 'sent';
  }
  host().log.error(`WhatsApp did not take a phone code: ${result.reason}`);
  await heedFailure(message.to, result.reason);
  if (!deliveryOf('sms')) {
    await listFailure(message, 'whatsapp', result.reason);
    return result.outcome;
  }
  const bySms = await deliverBySms(message);
  return bySms === 'refused' ? result.outcome : bySms;
}

/** A phone code is wanted now or never, so it is not queued. One that is `refused` has cost nothing. */
export async function deliverCode(message: WrittenCode, channel: CodeChannel): Promise<Outcome> {
  // An earlier code no longer works, so no SMS should bring it.
  if (environment().whatsapp)
    await outbox().where({ recipient: message.to, kind: message.kind }).update({ fallback: null });
  return channel === 'sms' ? deliverBySms(message) : deliverByWhatsApp(message);
}
