import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useShop } from '../../../api/use-call';
import { ButtonLink } from '../../../ui/forms/button';
import { Notice } from '../../../ui/feedback/notice';
import { DemoMail, LinkForm } from './request-link-form';
import { Sheet, SheetHeading } from './auth-card';
import { words } from '../../../text/sign-in-text';

export default function VerifyEmailPage(): ReactNode {
  const { search, state } = useLocation();
  const { mail, firebase } = useShop().signIn;
  const result = new URLSearchParams(search).get('result');
  const isVerified = result === 'verified';
  // Firebase sends a new link only to someone who has given their password, so that is offered at sign-in.
  const offersLink = !isVerified && mail && (result === 'expired' || !firebase);

  return (
    <Sheet title={words('verify.title')}>
      <SheetHeading title={words('verify.title')} />
      {isVerified && <Notice kind="success">{words('verify.done')}</Notice>}
      {result === 'expired' && <Notice kind="error">{words('verify.expired')}</Notice>}
      {!isVerified && result !== 'expired' && <p>{words('verify.lead')}</p>}
      {!isVerified && <DemoMail />}
      {offersLink && <LinkForm purpose="verify" email={String(state?.email ?? '')} />}
      <ButtonLink to="/account" look={offersLink ? 'outline' : 'solid'}>
        {words('login.back')}
      </ButtonLink>
    </Sheet>
  );
}
