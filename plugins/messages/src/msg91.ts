import { host } from '@porunai/kit/host';
import type { Msg91 } from '@porunai/kit/outside-services';

const PATIENCE_MS = 10_000;

/** Why the SMS was not accepted, or null. */
async function post(
  { apiUrl, authKey, codeTemplate }: Msg91,
  to: string,
  code: string,
): Promise<string | null> {
  const response = await fetch(`${apiUrl}/api/v5/flow/`, {
    method: 'POST',
    headers: { authkey: authKey, 'Content-Type': 'application/json' },
    body: JSON.stringify({ template_id: codeTemplate, recipients: [{ mobiles: to.slice(1), otp: code }] }),
    redirect: 'error',
    signal: AbortSignal.timeout(PATIENCE_MS),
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

export async function textCode(service: Msg91, to: string, code: string): Promise<boolean> {
  const failure = await post(service, to, code).catch(() => 'no answer');
  if (failure) host().log.error(`MSG91 did not take a phone code: ${failure}`);
  return !failure;
}
