import { useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useUser } from '../../api/session';
import { useShop } from '../../api/use-call';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Loading } from '../../ui/states';
import { Title } from '../../ui/title';
import { EmailForm } from './email-form';
import { PhoneForm } from './phone-form';
import type { AfterSignIn } from './sign-in-guard';
import styles from './sign-in-page.module.css';

function SignIn(): ReactNode {
  const user = useUser();
  const { phoneSignIn } = useShop();
  const location = useLocation();
  const after: AfterSignIn | null = location.state;
  const offersPhone = phoneSignIn && !after?.asAdmin;
  const [byPhone, setByPhone] = useState(offersPhone && location.pathname !== '/account');

  if (user && (user.isAdmin || !after?.asAdmin)) {
    return <Navigate to={after?.from ?? (user.isAdmin ? '/admin' : '/')} state={after?.state} replace />;
  }
  return (
    <>
      {after && <Notice kind="info">{t('signIn.toProceed')}</Notice>}
      {byPhone ? <PhoneForm /> : <EmailForm />}
      {offersPhone && (
        <Button look="plain" className={styles.other} onClick={() => setByPhone(!byPhone)}>
          {t(byPhone ? 'signIn.withEmail' : 'signIn.withPhone')}
        </Button>
      )}
    </>
  );
}

export default function SignInPage(): ReactNode {
  // The forms wait for their script: submitted without it, they would put a password in the address.
  const isHydrated = useHydrated();
  return (
    <div className={`card stack ${styles.sheet}`}>
      <Title page={t('signIn.title')} />
      <h1>{t('signIn.title')}</h1>
      {isHydrated ? <SignIn /> : <Loading />}
    </div>
  );
}
