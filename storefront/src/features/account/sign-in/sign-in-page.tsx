import { pathIn } from '@porunai/domain/i18n/locale';
import { isShopPath } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { Navigate, useLocation, useNavigate, type Location } from 'react-router-dom';
import { startSession, useUser, worksInShop } from '../../../api/session';
import { Notice } from '../../../ui/feedback/notice';
import { AuthCard, AuthHeading } from './auth-card';
import { SignIn, type Mode } from './sign-in';
import type { AfterSignIn } from '../sign-in-guard';
import { signInText, type SignInTextKey } from '../../../text/sign-in-text';

const FIRST_MODE: Record<string, Mode | undefined> = {
  '/account': 'login',
  '/register1': 'register',
  '/forgot-password': 'forgot',
};

const REASONS: [RegExp, SignInTextKey][] = [
  [/^\/checkout/, 'toOrder'],
  [/^\/orders/, 'toSeeOrders'],
  [/^\/order-confirmation/, 'toSeeOrder'],
  [/^\/contact-messages/, 'toSeeMessages'],
];

/** From the navigation state or `?from=`. Anything that isn't a path of this shop is dropped. */
function afterSignIn({ state, search }: Location): Partial<AfterSignIn> {
  const from: unknown = state?.from ?? new URLSearchParams(search).get('from');
  return typeof from === 'string' && isShopPath(from) ? { ...state, from: pathIn('en', from) } : {};
}

export default function SignInPage(): ReactNode {
  const user = useUser();
  const location = useLocation();
  const navigate = useNavigate();
  const { from, state, asAdmin, notice } = afterSignIn(location);
  const path = location.pathname.toLowerCase().replace(/\/$/, '');
  const first = FIRST_MODE[path] ?? 'phone';
  const reason = REASONS.find(([pattern]) => pattern.test(from ?? ''))?.[1];

  if (user && first !== 'forgot' && (worksInShop(user) || !asAdmin))
    return <Navigate to={from ?? (worksInShop(user) ? '/admin' : '/home')} state={state} replace />;
  return (
    <AuthCard title={signInText(`title.${first}`)}>
      <SignIn
        key={path}
        {...{ first, asAdmin }}
        prefersFirebasePhone={path === '/otp'}
        unverified={path === '/account' ? signInText('login.unverifiedGmail') : undefined}
        heading={(title) => (
          <>
            <AuthHeading title={title} />
            {from && (
              <Notice kind="info">
                <strong>{notice ?? signInText('toProceed')}</strong>
                {reason && <p>{signInText(reason)}</p>}
              </Notice>
            )}
          </>
        )}
        onSignedIn={(session) => {
          startSession(session);
          if (first === 'forgot') void navigate('/account', { replace: true });
        }}
        // On the way to somewhere, the shopper stays here, and goes on as soon as they have verified and signed in.
        onRegistered={from ? undefined : (email) => void navigate('/verify-email', { state: { email } })}
      />
    </AuthCard>
  );
}
