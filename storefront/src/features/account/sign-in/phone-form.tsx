import { formatMessage } from '@porunai/domain/i18n/messages';
import { internationalNumber, isForeign, mobileNumber } from '@porunai/domain/identity/phone';
import { CODE_LIFE_SECONDS, RESEND_SECONDS } from '@porunai/domain/identity/otp';
import { useRef, useState, type ReactNode } from 'react';
import { call, clientError, type CallError } from '../../../api/client';
import type { Session } from '../../../api/session';
import { useShop } from '../../../api/use-call';
import { stored } from '../../../browser/storage';
import { useFirstFocus } from '../../../browser/use-first-focus';
import { Button } from '../../../ui/forms/button';
import { TextField } from '../../../ui/forms/field';
import { useForm } from '../../../ui/forms/use-form';
import { OtpForm, type Sent } from './otp-form';
import { Form } from '../../../ui/forms/form';
import styles from './sign-in.module.css';
import { signInText } from '../../../text/sign-in-text';
import { whatsAppText } from '../../../text/whatsapp-text';
import { useFirebase } from '../firebase/use-firebase';

// A phone often reloads the page while its owner is reading the SMS.
const lastSent = stored('sessionStorage', 'codeSent', (text): Sent | null => JSON.parse(text ?? 'null'));

function formatError({ status, failure, message }: CallError): string {
  if (status === 0) return signInText('phone.sendError', { reason: message });
  return failure?.code === 'NOT_SENT' ? message : signInText('phone.sendFailed', { reason: message });
}

interface Props {
  /** Who sends the code: Firebase, or the shop. */
  byFirebase: boolean;
  /** Only /otp lets Firebase send one outside India, for the accounts that have such a number. */
  mayBeAbroad: boolean;
  onSignedIn(session: Session): void;
}

export function PhoneForm({ byFirebase, mayBeAbroad, onSignedIn }: Props): ReactNode {
  const firebase = useFirebase(byFirebase);
  const { signIn, whatsapp } = useShop();
  const isWhatsAppOnly = !byFirebase && !signIn.sms;
  const [sent, setSent] = useState(() => sentWithin(CODE_LIFE_SECONDS));
  const [phone, setPhone] = useState(firebase ? (sent?.phone ?? '+91') : (sent?.phone.slice(-10) ?? ''));
  const form = useForm();
  const box = useRef<HTMLInputElement>(null);
  useFirstFocus(() => box.current);
  const botCheck = useRef<HTMLDivElement>(null);
  const number = firebase ? internationalNumber(phone) : mobileNumber(phone);

  function sentWithin(seconds: number): Sent | null {
    const last = lastSent.get();
    const isForThisForm = last?.isByWhatsApp || Boolean(last?.ticket) === byFirebase;
    return last && isForThisForm && Date.now() - last.at < seconds * 1000 ? last : null;
  }

  async function send(isByWhatsApp: boolean): Promise<void> {
    let ticket: string | undefined;
    if (isByWhatsApp) await call('POST /api/send-otp', { phone, channel: 'whatsapp' });
    else if (!firebase) await call('POST /api/send-otp', { phone });
    else if (!number) throw clientError('', 'INVALID', { phone: signInText('phone.international') });
    else if (isForeign(number) && !mayBeAbroad)
      throw clientError('', 'INVALID', { phone: formatMessage('otp.abroad') });
    else ticket = await (await firebase()).sendCode(number, botCheck.current as HTMLElement);
    lastSent.set(
      JSON.stringify({ phone: number ?? phone, at: Date.now(), ticket, isByWhatsApp } satisfies Sent),
    );
    setSent(lastSent.get());
  }

  async function submit(isByWhatsApp: boolean): Promise<void> {
    const recent = sentWithin(RESEND_SECONDS);
    if (recent?.phone === number) setSent(recent);
    else await send(isByWhatsApp);
  }

  async function verify({ phone, ticket = '' }: Sent, otp: string): Promise<void> {
    if (firebase && !otp) throw clientError('', 'INVALID', { otp: signInText('phone.noCode') });
    const session = await (firebase && ticket
      ? (await firebase()).verifyCode(ticket, otp)
      : call('POST /api/verify-otp', { phone, otp }));
    lastSent.set(null);
    onSignedIn(session);
  }

  return (
    <>
      {sent ? (
        <OtpForm
          key={sent.at}
          sent={sent}
          onVerify={(code) => verify(sent, code)}
          onResend={() => send(sent.isByWhatsApp === true)}
          onBack={() => setSent(null)}
        />
      ) : (
        <Form
          form={form}
          submitLabel={isWhatsAppOnly ? whatsAppText('code.ask') : signInText('phone.send')}
          onSubmit={() => submit(isWhatsAppOnly)}
          formatError={formatError}
        >
          <p className="quiet">{isWhatsAppOnly ? whatsAppText('code.only') : signInText('phone.hint')}</p>
          <TextField
            ref={box}
            label={signInText('phone.number')}
            type="tel"
            autoComplete={firebase ? 'tel' : 'tel-national'}
            value={phone}
            error={form.errorOf('phone')}
            onChange={(event) => setPhone(event.target.value)}
          />
        </Form>
      )}
      {!sent && whatsapp && !isWhatsAppOnly && (
        <Button variant="plain" onClick={() => form.run(() => submit(true))}>
          {whatsAppText('code.ask')}
        </Button>
      )}
      {firebase && (
        <div ref={botCheck} className={styles.small}>
          {signInText('phone.botCheck')}
        </div>
      )}
    </>
  );
}
