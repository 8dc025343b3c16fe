import { DAY_SECONDS } from '@porunai/domain/time/durations';
import { raiseAlert } from '@porunai/kit/alerts';
import { secondsFromNow } from '@porunai/kit/clock';
import { stopConsents } from './consents';

/** The reason of a message whose buyer stopped the news before it left. */
export const STOPPED = 'stopped';

/** Faults of the shop's own account. Mail and SMS hide them from buyers, so nothing else would show them. */
const ACCOUNT_FAULTS: [RegExp, string, string][] = [
  [
    /^status 40[13]\b|error 190$/,
    'WHATSAPP_TOKEN',
    'Make a new token, put it in WHATSAPP_TOKEN, and restart.',
  ],
  [/error 131042$/, 'WHATSAPP_BILLING', 'Check the payment method of your WhatsApp Business account.'],
  [
    /error 1320\d\d$/,
    'WHATSAPP_TEMPLATE',
    'Check that each template in docs/operate/whatsapp.md is approved and active, in English and in Tamil.',
  ],
];

export function isRateLimit(reason: string): boolean {
  return /^status 429\b|error (4|80007|130429|131056)$/.test(reason);
}

export function isOptOut(reason: string): boolean {
  return reason.endsWith('error 131050');
}

/** What a failure means beyond its own message: the buyer has opted out, or the owner has something to mend. */
export async function heedFailure(phone: string, reason: string): Promise<void> {
  if (isOptOut(reason)) await stopConsents({ phone });
  const [, code, cure] = ACCOUNT_FAULTS.find(([codes]) => codes.test(reason)) ?? [];
  if (!code) return;
  const message = `WhatsApp refused a message (${reason}). Mail or SMS is sent in its place, where the shop can. ${cure}`;
  raiseAlert({ code, message, endsAt: secondsFromNow(DAY_SECONDS) });
}
