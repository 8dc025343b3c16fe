import { useEffect } from 'react';
import { call } from '../../api/client';
import { authToken, updateUser } from '../../api/session';

const EVERY_MS = 5 * 60 * 1000;

/** Asks whether the token still holds. The client signs out on a refusal, and only then. */
async function checkToken(): Promise<void> {
  const token = authToken.get();
  const answer = token && (await call('POST /api/verify-token', { token }).catch(() => undefined));
  if (answer && authToken.get() === token) updateUser(answer.user);
}

export function useTokenCheck(): void {
  const token = authToken.use();
  useEffect(() => {
    if (!token) return undefined;
    void checkToken();
    const timer = setInterval(checkToken, EVERY_MS);
    return () => clearInterval(timer);
  }, [token]);
}
