import { createHmac, randomInt } from 'node:crypto';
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
import { now, secondsFromNow } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';
import { environment } from '@porunai/kit/config/environment';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { consumeRateLimit, type RateLimit } from '@porunai/kit/http/rate-limits';
import { ApiError, rateLimited } from '@porunai/kit/http/errors';
import { secret } from '@porunai/kit/config/secrets';
import { localShopName } from '@porunai/kit/config/settings';
import { deliverCode } from '@porunai/messages/service';
import { codes } from './tables';

// Every SMS costs money. The cap per address is wide because a mobile network puts many phones behind one.
const PER_ADDRESS: RateLimit = { name: 'codes-per-address', limit: 100, perSeconds: 60 * 60 };
/** So that no one network can use up the whole shop's day. */
const PER_ADDRESS_DAILY: RateLimit = {
  name: 'codes-per-address-daily',
  limit: 300,
  perSeconds: 24 * 60 * 60,
};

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

function perShop(): RateLimit {
  return { name: 'codes-per-shop', limit: environment().codesPerDay, perSeconds: 24 * 60 * 60 };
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
      .returning('sent_at');
    const time = now().getTime();
    const sentAt = sendsThatCount(JSON.parse(row?.sent_at ?? '[]'), time);
    const wait = secondsUntilNextCode(sentAt, time);
    if (wait > 0) throw rateLimited(wait);
    await consumeRateLimit(PER_ADDRESS, address);
    await consumeRateLimit(PER_ADDRESS_DAILY, address);
    await consumeRateLimit(perShop(), '');

    const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
    await codes()
      .where({ phone })
      .update({
        code_hash: hashOf(phone, code),
        tries: 0,
        expires_at: secondsFromNow(CODE_LIFE_SECONDS),
        sent_at: JSON.stringify([...sentAt, time]),
      });
    return code;
  });
}

/** A send that failed still counts: the SMS may have gone out, and been paid for, all the same. */
export async function sendCode(phone: string, address: string): Promise<void> {
  const code = await makeCode(phone, address);
  const { subject, text } = SMS[language()];
  const isSent = await deliverCode({
    to: phone,
    kind: 'phone-code',
    subject,
    text: fill(text, { code, shop: localShopName(), minutes: CODE_LIFE_SECONDS / 60 }),
    code,
  });
  if (!isSent) throw new ApiError(503, 'NOT_SENT', formatMessage('otp.notSent'));
}

/** Uses a code up, or refuses. Not in one transaction, because a wrong try must stay counted. */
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

  const used = await codes()
    .where({ phone, code_hash: hashOf(phone, code) })
    .update({ code_hash: null });
  if (!used) throw refuse('otp.wrong');
}

export const pruneCodes: Job = {
  name: 'Pruning phone codes',
  everySeconds: 3600,
  run: async () => codes().where('expires_at', '<', secondsFromNow(-3600)).delete(),
};
