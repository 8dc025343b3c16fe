const NOT_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

/** `sent` means only that the service accepted it. What is `unknown` may have gone out, and been paid for. */
export type SendResult =
  | { outcome: 'sent'; requestId: string | null }
  | { outcome: 'refused' | 'unknown'; reason: string };

/** For a request that `fetch` gave up. If no connection was made, nothing can have been sent. */
export function unanswered(error: { cause?: { code?: string } }): SendResult {
  return NOT_CONNECTED.test(error.cause?.code ?? '')
    ? { outcome: 'refused', reason: 'no answer: no connection' }
    : { outcome: 'unknown', reason: 'no answer' };
}
