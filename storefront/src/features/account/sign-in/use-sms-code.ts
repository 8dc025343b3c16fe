import { useEffect, useEffectEvent } from 'react';

/** Chrome on Android offers the code of an SMS whose last line names this shop. Other phones offer it above the keyboard. */
export function useSmsCode(onCode: (code: string) => void): void {
  const receive = useEffectEvent(onCode);
  useEffect(() => {
    if (!('OTPCredential' in window)) return;
    const waiting = new AbortController();
    const request = { otp: { transport: ['sms'] }, signal: waiting.signal };
    navigator.credentials.get(request).then(
      (sms) => sms && 'code' in sms && receive(String(sms.code)),
      // The shopper said no, or typed it first.
      () => undefined,
    );
    return () => waiting.abort();
  }, []);
}
