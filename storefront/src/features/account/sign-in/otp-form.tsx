import { formatPhone } from '@porunai/domain/identity/phone';
import { CODE_LENGTH, RESEND_SECONDS } from '@porunai/domain/identity/otp';
import { typedDigits } from '@porunai/domain/validation/input-masks';
import { useEffect, useState, type ReactNode } from 'react';
import { usePrivateQuery, useShop } from '../../../api/use-call';
import { Button } from '../../../ui/forms/button';
import { TextField } from '../../../ui/forms/field';
import { Form } from '../../../ui/forms/form';
import { useForm } from '../../../ui/forms/use-form';
import styles from './sign-in.module.css';
import { signInText } from '../../../text/sign-in-text';
import { whatsAppText } from '../../../text/whatsapp-text';
import { useSmsCode } from './use-sms-code';

export interface Sent {
  phone: string;
  at: number;
  /** Set when Firebase sent the code. */
  ticket?: string;
  isByWhatsApp?: boolean;
}

function DemoSms({ sent: { phone: to, isByWhatsApp } }: { sent: Sent }): ReactNode {
  const { data } = usePrivateQuery('GET /api/demo/inbox', { to });
  return (
    <figure className={styles.sms}>
      <figcaption>{isByWhatsApp ? whatsAppText('code.demo') : signInText('phone.demo')}</figcaption>
      <p>{data?.find((message) => message.code)?.text}</p>
    </figure>
  );
}

function useSecondsToResend(sent: Sent): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, RESEND_SECONDS - Math.floor((now - sent.at) / 1000));
}

interface Props {
  sent: Sent;
  onVerify(code: string): Promise<void>;
  onResend(): Promise<void>;
  onBack(): void;
}

export function OtpForm({ sent, onVerify, onResend, onBack }: Props): ReactNode {
  const [code, setCode] = useState('');
  const form = useForm();
  const seconds = useSecondsToResend(sent);
  const { signIn, whatsapp } = useShop();
  const isInInbox = (sent.isByWhatsApp ? whatsapp : signIn.sms) === 'inbox' && !sent.ticket;

  function enter(typed: string): void {
    const next = typedDigits(typed).slice(0, CODE_LENGTH);
    setCode(next);
    if (next.length === CODE_LENGTH && next !== code) form.run(() => onVerify(next));
  }
  useSmsCode(enter);

  return (
    <>
      <Form
        form={form}
        submitLabel={signInText('phone.verify')}
        onSubmit={() => onVerify(code)}
        formatError={({ status, message }) =>
          status ? message : signInText('phone.verifyError', { reason: message })
        }
      >
        <p role="status">{signInText('phone.sentTo', { phone: formatPhone(sent.phone) })}</p>
        {sent.isByWhatsApp && (
          <p className="quiet">
            {whatsAppText('code.look')} {signIn.sms && whatsAppText('code.orSms')}
          </p>
        )}
        {isInInbox && <DemoSms sent={sent} />}
        <TextField
          label={signInText('phone.code')}
          className={styles.code}
          inputMode="numeric"
          autoComplete="one-time-code"
          autoFocus
          value={code}
          error={form.errorOf('otp')}
          onChange={(event) => enter(event.target.value)}
        />
      </Form>
      <div className={styles.links}>
        <Button variant="plain" onClick={onBack}>
          {signInText('phone.change')}
        </Button>
        <Button variant="plain" disabled={form.isBusy || seconds > 0} onClick={() => form.run(onResend)}>
          {seconds > 0 ? signInText('phone.resendIn', { seconds }) : signInText('phone.resend')}
        </Button>
      </div>
    </>
  );
}
