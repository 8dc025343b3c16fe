import type { ReactNode } from 'react';
import type { Session } from '../../../api/session';
import { useAction } from '../../../api/use-action';
import { isInAppBrowser } from '../../../browser/user-agent';
import { Button } from '../../../ui/forms/button';
import { Notice } from '../../../ui/feedback/notice';
import { signInText } from '../../../text/sign-in-text';
import { useFirebase } from '../firebase/use-firebase';

export function GoogleButton({ onSignedIn }: { onSignedIn(session: Session): void }): ReactNode {
  const { isBusy, error, runAnyway } = useAction();
  const firebase = useFirebase();
  if (!firebase) return null;
  if (isInAppBrowser()) return <Notice kind="info">{signInText('google.inApp')}</Notice>;

  return (
    <>
      <Button
        variant="outline"
        aria-disabled={isBusy}
        // Google's window may be lost behind this one, and a second tap opens another.
        onClick={() => runAnyway(async () => onSignedIn(await (await firebase()).signInWithGoogle()))}
      >
        <svg width="20" height="20" viewBox="0 0 20 20" fill="none" strokeWidth="3.4" aria-hidden>
          <path d="M15.2 4.7A7.4 7.4 0 0 0 3.4 6.6" stroke="#ea4335" />
          <path d="M3.4 6.6a7.4 7.4 0 0 0 0 6.8" stroke="#fbbc05" />
          <path d="M3.4 13.4a7.4 7.4 0 0 0 11.5 2.1" stroke="#34a853" />
          <path d="M14.9 15.5A7.4 7.4 0 0 0 17.4 10H10" stroke="#4285f4" />
        </svg>
        {signInText('login.google')}
      </Button>
      {error && <Notice kind="error">{signInText('google.failed', { reason: error.message })}</Notice>}
    </>
  );
}
