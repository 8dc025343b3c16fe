import { useEffect } from 'react';
import { call } from '../../api/client';
import { authToken } from '../../api/session';

const EVERY_MS = 5 * 60 * 1000;

/** Asks now and then whether the token still holds. The client signs out on a refusal, and only then. */
export function useTokenCheck(): void {
  const token = authToken.use();
  useEffect(() => {
    if (!token) return undefined;
    const check = (): void => void call('POST /api/verify-token', { token }).catch(() => undefined);
    check();
    const timer = setInterval(check, EVERY_MS);
    return () => clearInterval(timer);
  }, [token]);
}
