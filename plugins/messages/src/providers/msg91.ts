import type { Msg91 } from '@porunai/kit/config/outside-services';

const TIMEOUT_MS = 10_000;
const NO_CONNECTION = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

interface Sms {
  to: string;
  template: string;
  variables: Record<string, string>;
}

async function post({ apiUrl, authKey }: Msg91, { to, template, variables }: Sms): Promise<string | null> {
  const response = await fetch(`${apiUrl}/api/v5/flow/`, {
    method: 'POST',
    headers: { authkey: authKey, 'Content-Type': 'application/json' },
    body: JSON.stringify({ template_id: template, recipients: [{ mobiles: to.slice(1), ...variables }] }),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const answer = (await response.json().catch(() => null)) as { type?: string; message?: unknown } | null;
  // A refusal can come with status 200.
  if (response.ok && answer?.type === 'success') return null;
  // Its words may quote what was sent.
  const words = String(answer?.message ?? '')
    .replaceAll(authKey, '…')
    .replace(/\d{4,}|\p{Cc}/gu, '…');
  return `status ${response.status} ${words.slice(0, 200)}`;
}

/** Gives why the SMS was not accepted, or null. */
export function sendSms(service: Msg91, sms: Sms): Promise<string | null> {
  return post(service, sms).catch((error: { cause?: { code?: string } }) =>
    NO_CONNECTION.test(error.cause?.code ?? '') ? 'no answer: no connection' : 'no answer',
  );
}

/** Whether this failure means that the SMS surely did not go out. After any other it may have, and been paid for. */
export function isPlainRefusal(failure: string): boolean {
  return /^status [234]|no connection$/.test(failure);
}
