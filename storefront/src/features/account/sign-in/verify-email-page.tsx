import { formatMessage } from '@porunai/domain/i18n/messages';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useShop } from '../../../api/use-call';
import { ButtonLink } from '../../../ui/forms/button';
import { Notice } from '../../../ui/feedback/notice';
import { DemoMail, RequestLinkForm } from './request-link-form';
import { AuthCard, AuthHeading } from './auth-card';
import { VerifyPasswordForm } from './verify-password-form';
import { signInText } from '../../../text/sign-in-text';

export default function VerifyEmailPage(): ReactNode {
  const { search, hash, state } = useLocation();
  const { mail, firebase } = useShop().signIn;
  const result = new URLSearchParams(search).get('result');
  const isVerified = result === 'verified';
  // Firebase sends a new link only to someone who has given their password, so that is offered at sign-in.
  const offersLink = !isVerified && mail && (result === 'expired' || !firebase);

  if (hash) {
    return (
      <AuthCard title={signInText('verify.title')}>
        <AuthHeading title={signInText('verify.title')} />
        <VerifyPasswordForm token={hash.slice(1)} />
      </AuthCard>
    );
  }
  return (
    <AuthCard title={signInText('verify.title')}>
      <AuthHeading title={signInText('verify.title')} />
      {isVerified && <Notice kind="success">{formatMessage('register.verified')}</Notice>}
      {result === 'expired' && <Notice kind="error">{signInText('verify.expired')}</Notice>}
      {!isVerified && result !== 'expired' && <p>{signInText('verify.lead')}</p>}
      {!result && firebase && <p>{signInText('verify.firebase')}</p>}
      {!isVerified && <DemoMail />}
      {offersLink && <RequestLinkForm purpose="verify" email={String(state?.email ?? '')} />}
      <ButtonLink to="/account" variant={offersLink ? 'outline' : 'solid'}>
        {signInText('login.back')}
      </ButtonLink>
    </AuthCard>
  );
}
