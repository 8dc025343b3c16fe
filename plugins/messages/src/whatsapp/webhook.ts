import { createHmac } from 'node:crypto';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { inTransaction } from '@porunai/kit/db/database';
import { ApiError, forbidden } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { matchesSecret } from '@porunai/kit/http/matches-secret';
import { readEvents } from '../providers/whatsapp-events';
import { smsReports } from '../tables';
import { stopConsents } from './consents';
import { saveWhatsAppReports } from './reports';

/** The whole reply, so that "don't stop my order" stops nothing. */
const STOP =
  /^[\s\p{P}]*(please\s+)?(stop(\s+(all|messages|promotions|please))?|unsubscribe|நிறுத்து|நிறுத்துக|நிறுத்தவும்|நிறுத்துங்கள்|ஸ்டாப்)[\s\p{P}]*$/iu;
const LONGEST_STOP = 60;

/** Meta repeats a callback for up to seven days. A repeat must not undo a yes that was given since. */
function stopOnce(replyId: string, phone: string): Promise<void> {
  return inTransaction(async () => {
    const added = await smsReports()
      .insert({ request_id: `reply ${replyId}`, failure: null, created_at: now() })
      .onConflict('request_id')
      .ignore()
      .returning('request_id');
    if (added.length > 0) await stopConsents({ phone });
  });
}

function signatureOf(body: string, appSecret: string | undefined): string | undefined {
  return appSecret && `sha256=${createHmac('sha256', appSecret).update(body).digest('hex')}`;
}

export const whatsAppRoutes: Route[] = [
  route('GET /api/whatsapp/webhook', ({ input }) => {
    if (!matchesSecret(input['hub.verify_token'], environment().whatsapp?.verifyToken))
      throw forbidden('request.wrongSecret', 'WRONG_SECRET');
    return input['hub.challenge'];
  }),

  route('POST /api/whatsapp/webhook', async ({ input: { body }, header }) => {
    const { whatsapp } = environment();
    if (
      !whatsapp ||
      !matchesSecret(header('X-Hub-Signature-256') ?? '', signatureOf(body, whatsapp.appSecret))
    )
      throw forbidden('request.wrongSignature', 'WRONG_SIGNATURE');
    const events = readEvents(body, whatsapp.phoneId);
    if (!events) throw new ApiError(400, 'INVALID', formatMessage('request.notReport'));
    for (const { id, phone, text } of events.replies)
      if (text.length <= LONGEST_STOP && STOP.test(text)) await stopOnce(id, phone);
    await saveWhatsAppReports(events.reports);
    return { success: true };
  }),
];
