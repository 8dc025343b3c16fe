import { createHmac, randomInt } from 'node:crypto';
import { pastBuyer } from '@porunai/accounts/service';
import { language } from '@porunai/domain/i18n/locale';
import {
  CODE_LENGTH,
  CODE_LIFE_SECONDS,
  CODE_TRIES,
  secondsUntilNextCode,
  sendsThatCount,
} from '@porunai/domain/identity/otp';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { fill } from '@porunai/domain/i18n/template';
import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { forUpdate, inTransaction } from '@porunai/kit/db/database';
import { environment } from '@porunai/kit/config/environment';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { consumeAllowance, sharesOf, type Allowance } from '@porunai/kit/http/allowances';
import { refundCounters, tryRateLimit, type RateLimit } from '@porunai/kit/http/rate-limits';
import { ApiError, rateLimited } from '@porunai/kit/http/errors';
import { secret } from '@porunai/kit/config/secrets';
import { localShopName } from '@porunai/kit/config/settings';
import { deliverCode, PHONE_CODE } from '@porunai/messages/service';
import { codes } from './tables';

/** Beyond these a proved code stays counted, so that signing in again and again is no way to run up the bill. */
const FREE_PER_PHONE: RateLimit = { name: 'proved-codes', limit: 3, perSeconds: DAY_SECONDS };

const SMS = {
  en: {
    subject: 'Your sign-in code',
    text: '{code} is your {shop} sign-in code. It works for {minutes} minutes. Do not share it.',
  },
  ta: {
    subject: 'உங்கள் OTP',
    text: '{code} உங்கள் {shop} OTP. இது {minutes} நிமிடங்களுக்குச் செல்லும். யாரிடமும் சொல்லாதீர்கள்.',
  },
};

function allowance(): Allowance {
  return {
    name: 'codes',
    what: 'sign-in codes that nobody used',
    perDay: environment().codesPerDay,
    hasReserve: true,
    advice: 'If real shoppers are asking for them, raise CODES_PER_DAY on the server.',
  };
}

/** Keyed, since a plain hash of six digits is undone in a moment. */
function hashOf(phone: string, code: string): string {
  return createHmac('sha256', secret('phone-codes')).update(`${phone}:${code}`).digest('hex');
}

function makeCode(phone: string, address: string): Promise<string> {
  return inTransaction(async () => {
    // The upsert changes nothing, but it locks the phone's row, so sends that arrive together take turns.
    const [row] = await codes()
      .insert({ phone, tries: 0, expires_at: now(), sent_at: '[]' })
      .onConflict('phone')
      .merge(['phone'])
      .returning(['sent_at', 'expires_at']);
    const time = now().getTime();
    const sentAt = sendsThatCount(JSON.parse(row?.sent_at ?? '[]'), time);
    const askedAt = Number(row?.expires_at) - CODE_LIFE_SECONDS * 1000;
    // A code that was refused is not among those sent, yet the next must wait after it too.
    const wait = Math.max(secondsUntilNextCode(sentAt, time), secondsUntilNextCode([askedAt], time));
    if (wait > 0) throw rateLimited(wait);
    const counters = await consumeAllowance(allowance(), sharesOf(allowance(), address), () =>
      pastBuyer({ phone }),
    );

    const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
    await codes()
      .where({ phone })
      .update({
        code_hash: hashOf(phone, code),
        tries: 0,
        expires_at: new Date(time + CODE_LIFE_SECONDS * 1000),
        sent_at: JSON.stringify([...sentAt, time]),
        counters: JSON.stringify(counters),
      });
    return code;
  });
}

/** A code that never left is as if nobody had asked for it, unless someone has used it for a guess. */
function withdrawCode(phone: string, code: string): Promise<void> {
  return inTransaction(async () => {
    const row = await forUpdate(codes().where({ phone, code_hash: hashOf(phone, code), tries: 0 })).first();
    if (!row) return;
    const sentAt: number[] = JSON.parse(row.sent_at);
    await codes()
      .where({ phone })
      .update({ code_hash: null, sent_at: JSON.stringify(sentAt.slice(0, -1)) });
    await refundCounters(JSON.parse(row.counters ?? '[]'));
  });
}

/** A send with no clear answer still counts: the SMS may have gone out, and been paid for. */
export async function sendCode(phone: string, address: string, channel: 'sms' | 'whatsapp'): Promise<void> {
  const code = await makeCode(phone, address);
  const { subject, text } = SMS[language()];
  const outcome = await deliverCode(
    {
      to: phone,
      kind: PHONE_CODE,
      subject,
      text: fill(text, { code, shop: localShopName(), minutes: CODE_LIFE_SECONDS / 60 }),
      code,
    },
    channel,
  );
  if (outcome === 'refused') await withdrawCode(phone, code);
  if (outcome !== 'sent') throw new ApiError(503, 'NOT_SENT', formatMessage('otp.notSent'));
}

/** Uses a code up, or refuses. The try is counted outside the transaction, because a wrong one must stay counted. */
export async function redeemCode(phone: string, code: string): Promise<void> {
  const refuse = (key: 'otp.wrong' | 'otp.spent'): ApiError =>
    new ApiError(400, 'INVALID_OTP', formatMessage(key), { fields: { otp: formatMessage(key) } });

  const counted = await codes()
    .where({ phone })
    .whereNotNull('code_hash')
    .where('expires_at', '>', now())
    .where('tries', '<', CODE_TRIES)
    .increment('tries', 1);
  if (!counted) throw refuse('otp.spent');

  await inTransaction(async () => {
    const [used] = await codes()
      .where({ phone, code_hash: hashOf(phone, code) })
      .update({ code_hash: null })
      .returning('counters');
    if (!used) throw refuse('otp.wrong');
    if ((await tryRateLimit(FREE_PER_PHONE, phone)).isAllowed)
      await refundCounters(JSON.parse(used.counters ?? '[]'));
  });
}

export const pruneCodes: Job = {
  name: 'Pruning phone codes',
  everySeconds: 3600,
  run: async () => codes().where('expires_at', '<', secondsFromNow(-3600)).delete(),
};
