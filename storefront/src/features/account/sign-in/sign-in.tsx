import { formatMessage } from '@porunai/domain/i18n/messages';
import { Mail, Smartphone } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Session } from '../../../api/session';
import { useShop } from '../../../api/use-call';
import { Button } from '../../../ui/forms/button';
import { Notice } from '../../../ui/feedback/notice';
import { EmailForm } from './email-form';
import { GoogleButton } from './google-button';
import { DemoMail, RequestLinkForm } from './request-link-form';
import { PhoneForm } from './phone-form';
import { RegisterForm } from './register-form';
import styles from './sign-in.module.css';
import { signInText } from '../../../text/sign-in-text';

export type Mode = 'login' | 'register' | 'phone' | 'forgot';

const BACK_TO_LOGIN_MS = 1500;

export interface SignInProps {
  first: Mode;
  heading(title: string): ReactNode;
  /** Offers only the shop's own password. */
  asAdmin?: boolean;
  prefersFirebasePhone?: boolean;
  unverified?: string;
  onSignedIn(session: Session, mode: Mode): void;
  /** Without this, registering shows its notice and returns to the login form. */
  onRegistered?(email: string): void;
}

/** Every way of signing in that this shop can carry out, for the modal and the pages alike. */
export function SignIn({ first, heading, asAdmin = false, ...props }: SignInProps): ReactNode {
  const { signIn, whatsapp } = useShop();
  const { sms, mail, firebase } = signIn;
  const hasMail = !asAdmin && Boolean(mail ?? firebase);
  const offers = {
    login: true,
    register: hasMail,
    forgot: hasMail,
    phone: !asAdmin && Boolean(sms ?? firebase ?? whatsapp),
  };
  const [mode, setMode] = useState(offers[first] ? first : 'login');
  const [email, setEmail] = useState('');
  const [isRegistered, setRegistered] = useState(false);
  const sheet = useRef<HTMLDivElement>(null);
  const shownMode = useRef(mode);

  // The button that changed the mode is gone, so the focus moves to the new form.
  useEffect(() => {
    if (shownMode.current !== mode) sheet.current?.querySelector('input')?.focus();
    shownMode.current = mode;
  }, [mode]);

  function show(next: Mode): void {
    setRegistered(false);
    setMode(next);
  }

  function registered(address: string): void {
    if (props.onRegistered) return props.onRegistered(address);
    setEmail(address);
    setRegistered(true);
    setTimeout(() => setMode((now) => (now === 'register' ? 'login' : now)), BACK_TO_LOGIN_MS);
  }

  const onSignedIn = (session: Session): void => props.onSignedIn(session, mode);
  const linkTo = (next: Mode, text: string): ReactNode =>
    offers[next] && (
      <Button variant="plain" onClick={() => show(next)}>
        {text}
      </Button>
    );
  const other = mode === 'phone' ? 'login' : 'phone';

  return (
    <div ref={sheet} className="stack">
      {heading(signInText(`title.${mode}`))}
      {isRegistered && <Notice kind="success">{formatMessage('register.sent')}</Notice>}
      {isRegistered && <DemoMail />}
      {mode === 'login' && (
        <EmailForm
          {...{ asAdmin, email, onSignedIn }}
          unverified={props.unverified ?? formatMessage('login.unverified')}
          onEmail={setEmail}
        />
      )}
      {mode === 'phone' && (
        <PhoneForm
          byFirebase={firebase !== null && (props.prefersFirebasePhone === true || !sms)}
          mayBeAbroad={props.prefersFirebasePhone === true}
          onSignedIn={onSignedIn}
        />
      )}
      {mode === 'register' && <RegisterForm onRegistered={registered} />}
      {mode === 'forgot' && <p className="quiet">{signInText('forgot.lead')}</p>}
      {mode === 'forgot' && <RequestLinkForm purpose="reset" email={email} />}
      {mode === 'login' && hasMail && (
        <div className={styles.links}>
          {linkTo('forgot', signInText('login.forgot'))}
          {linkTo('register', signInText('login.register'))}
        </div>
      )}
      {(mode === 'register' || mode === 'forgot') && linkTo('login', signInText('login.back'))}
      {(mode === 'login' || mode === 'phone') && offers.phone && (
        <>
          <p className={styles.or}>{signInText('or')}</p>
          {mode === 'login' && <GoogleButton onSignedIn={onSignedIn} />}
          <Button variant="outline" onClick={() => show(other)}>
            {other === 'phone' ? <Smartphone size={20} /> : <Mail size={20} />}
            {signInText(other === 'phone' ? 'login.phone' : 'login.email')}
          </Button>
        </>
      )}
    </div>
  );
}
