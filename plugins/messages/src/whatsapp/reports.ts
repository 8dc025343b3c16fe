import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { endAlert, raiseAlert } from '@porunai/kit/alerts';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { latestRestore } from '@porunai/kit/restores';
import { matchingReport, saveReport } from '../delivery-reports';
import type { WhatsAppReport } from '../providers/whatsapp-events';
import { outbox, smsReports } from '../tables';
import { fallBack } from './fallback';

// Silence about a message means that it is lost only if the webhook was working. Otherwise it has most likely arrived,
// and a mail or an SMS would tell the buyer twice.

const HEARD = 'heard ';
const SILENT_WEBHOOK = 'WHATSAPP_WEBHOOK';
/** Long enough for a quality check to end, and for Meta to repeat a callback that the shop missed. */
const WAIT_SECONDS = 3600;
/** After this the news is too old to be sent on a guess. */
const STALE_SECONDS = DAY_SECONDS;

function heard(): ReturnType<typeof smsReports> {
  return smsReports().where('request_id', 'like', `${HEARD}%`);
}

export async function hasHeardReports(): Promise<boolean> {
  return Boolean(await heard().first('request_id'));
}

/** Any report shows that WhatsApp had the message, even one whose answer never came. */
function noteHeard({ requestId: request_id, tag }: WhatsAppReport): Promise<void> {
  return matchingReport(request_id, async () => {
    await smsReports()
      .insert({ request_id: HEARD + request_id, failure: null, created_at: now() })
      .onConflict('request_id')
      .ignore();
    if (!tag) return;
    await outbox()
      .where({ tag, request_id: null })
      .whereIn('status', ['queued', 'failed'])
      .update({ status: 'sent', request_id, failure: null, due_at: null });
  });
}

export async function saveWhatsAppReports(reports: WhatsAppReport[]): Promise<void> {
  // If one callback says both of a message, its arrival counts first, and nothing takes over.
  const arrivedFirst = [...reports].sort((one, other) => Number(!other.failure) - Number(!one.failure));
  for (const report of arrivedFirst)
    await inTransaction(async () => {
      await noteHeard(report);
      if (!report.isOnItsWay) await saveReport(report);
    });
  if (reports.length > 0) await endAlert(SILENT_WEBHOOK);
}

/** When the first or the last of the reports up to this time came. */
async function heardAt(which: 'first' | 'last', upTo: Date): Promise<Date | undefined> {
  const row = await heard()
    .where('created_at', '<=', upTo)
    .orderBy('created_at', which === 'first' ? 'asc' : 'desc')
    .first('created_at');
  return row && new Date(row.created_at);
}

async function settleUnreported(): Promise<void> {
  const waited = secondsFromNow(-WAIT_SECONDS);
  const overdue = (): ReturnType<typeof outbox> => outbox().where('unreported_since', '<=', waited);
  // A backup lacks the reports that came after it.
  const oldest = Math.max(Number(secondsFromNow(-STALE_SECONDS)), Number(latestRestore()?.restoredAt ?? 0));
  const itsReport = smsReports().whereRaw('request_id = ? || messages_outbox.request_id', [HEARD]);
  await overdue()
    .where((settled) =>
      settled
        .whereNot({ status: 'sent' })
        .orWhere('unreported_since', '<', new Date(oldest))
        .orWhereExists(itsReport),
    )
    .update({ unreported_since: null });
  const newest = await overdue().orderBy('unreported_since', 'desc').first('unreported_since');
  if (!newest?.unreported_since) return;

  const [from, to] = [await heardAt('first', waited), await heardAt('last', waited)];
  const lost = from && to ? await overdue().whereBetween('unreported_since', [from, to]).pluck('id') : [];
  for (const id of lost) await fallBack(id, 'no report', ['sent']);

  const last = await heardAt('last', now());
  if (last && last >= new Date(newest.unreported_since)) return;
  const message =
    'WhatsApp has not reported on the shop’s messages. Until it does, the shop cannot hear of a failed message or of a buyer’s STOP. Check the webhook and WHATSAPP_APP_SECRET, as docs/operate/whatsapp.md says.';
  raiseAlert({ code: SILENT_WEBHOOK, message, endsAt: secondsFromNow(STALE_SECONDS) });
}

export const missingReports: Job = {
  name: 'Looking for WhatsApp’s missing reports',
  everySeconds: 60,
  run: settleUnreported,
};
