import type { Msg91 } from '@porunai/kit/config/outside-services';
import { unanswered, type SendResult } from './send-result';

const TIMEOUT_MS = 10_000;

interface Sms {
  to: string;
  template: string;
  variables: Record<string, string>;
}

/** MSG91's words may quote what was sent: the key, a phone, a code or a private link. */
export function withoutSecrets(words: unknown, { authKey }: Msg91): string {
  return String(words ?? '')
    .replaceAll(authKey, '…')
    .replace(/https?:\S+|\d{4,}|\p{Cc}/gu, '…')
    .slice(0, 200);
}

async function post(service: Msg91, { to, template, variables }: Sms): Promise<SendResult> {
  const response = await fetch(`${service.apiUrl}/api/v5/flow/`, {
    method: 'POST',
    headers: { authkey: service.authKey, 'Content-Type': 'application/json' },
    body: JSON.stringify({ template_id: template, recipients: [{ mobiles: to.slice(1), ...variables }] }),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const { type, message, code } = ((await response.json().catch(() => null)) ?? {}) as Record<
    string,
    unknown
  >;
  // A refusal can come with status 200.
  if (response.ok && type === 'success')
    return { outcome: 'sent', requestId: typeof message === 'string' ? message : null };
  const words = withoutSecrets([code, message].filter(Boolean).join(' '), service);
  const isRefused = response.status < 500 && (!response.ok || type === 'error');
  return { outcome: isRefused ? 'refused' : 'unknown', reason: `status ${response.status} ${words}` };
}

export function sendSms(service: Msg91, sms: Sms): Promise<SendResult> {
  return post(service, sms).catch(unanswered);
}
