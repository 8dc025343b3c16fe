import { formatPhone, mobileNumber } from '@porunai/domain/phone';
import { CODE_LENGTH, CODE_LIFE_SECONDS, RESEND_SECONDS } from '@porunai/domain/phone-code';
import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import { call } from '../../api/client';
import { startSession } from '../../api/session';
import { useAction } from '../../api/use-action';
import { usePrivate, useShop } from '../../api/use-call';
import { stored } from '../../browser/storage';
import { t } from '../../text/t';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Notice } from '../../ui/notice';
import styles from './sign-in-page.module.css';

interface Sent {
  phone: string;
  at: number;
}

// A phone often reloads the page while its owner is reading the SMS.
const lastSent = stored('sessionStorage', 'codeSent', (text): Sent | null => JSON.parse(text ?? 'null'));

function sentWithin(seconds: number): Sent | null {
  const sent = lastSent.get();
  return sent && Date.now() - sent.at < seconds * 1000 ? sent : null;
}

function DemoSms({ to }: { to: string }): ReactNode {
  const { data } = usePrivate('GET /api/demo/inbox', { to }, { dedupingInterval: 0 });
  return (
    <figure className={styles.sms}>
      <figcaption>{t('signIn.demoSms')}</figcaption>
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

function CodeStep({
  sent,
  onResend,
  onBack,
}: {
  sent: Sent;
  onResend(): Promise<void>;
  onBack(): void;
}): ReactNode {
  const [otp, setOtp] = useState('');
  const { isBusy, error, run, clearError } = useAction();
  const seconds = useSecondsToResend(sent);

  function verify(event: FormEvent): void {
    event.preventDefault();
    run(async () => {
      const session = await call('POST /api/verify-otp', { phone: sent.phone, otp });
      lastSent.set(null);
      startSession(session);
    });
  }

  return (
    <form className="stack" onSubmit={verify} noValidate>
      <p role="status">{t('signIn.sentTo', { phone: formatPhone(sent.phone) })}</p>
      {useShop().demo && <DemoSms to={sent.phone} />}
      <TextField
        label={t('signIn.code')}
        className={styles.code}
        inputMode="numeric"
        autoComplete="one-time-code"
        autoFocus
        value={otp}
        onChange={(event) => {
          setOtp(event.target.value.replace(/\D/g, '').slice(0, CODE_LENGTH));
          clearError();
        }}
      />
      {error && <Notice kind="error">{error.message}</Notice>}
      <Button type="submit" disabled={isBusy}>
        {t('signIn.verify')}
      </Button>
      <div className={styles.links}>
        <Button look="plain" onClick={onBack}>
          {t('signIn.changeNumber')}
        </Button>
        <Button look="plain" disabled={isBusy || seconds > 0} onClick={() => run(onResend)}>
          {seconds > 0 ? t('signIn.resendIn', { seconds }) : t('signIn.resend')}
        </Button>
      </div>
    </form>
  );
}

export function PhoneForm(): ReactNode {
  const [sent, setSent] = useState(() => sentWithin(CODE_LIFE_SECONDS));
  const [phone, setPhone] = useState(sent?.phone.slice(-10) ?? '');
  const { isBusy, error, run, clearError } = useAction();

  async function send(): Promise<void> {
    await call('POST /api/send-otp', { phone });
    lastSent.set(JSON.stringify({ phone: mobileNumber(phone) ?? phone, at: Date.now() } satisfies Sent));
    setSent(lastSent.get());
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    const recent = sentWithin(RESEND_SECONDS);
    if (recent && recent.phone === mobileNumber(phone)) setSent(recent);
    else run(send);
  }

  if (sent) return <CodeStep key={sent.at} sent={sent} onResend={send} onBack={() => setSent(null)} />;
  return (
    <form className="stack" onSubmit={submit} noValidate>
      <p className="quiet">{t('signIn.phoneHint')}</p>
      <TextField
        label={t('signIn.phone')}
        type="tel"
        autoComplete="tel-national"
        value={phone}
        onChange={(event) => {
          setPhone(event.target.value);
          clearError();
        }}
      />
      {error && <Notice kind="error">{error.message}</Notice>}
      <Button type="submit" disabled={isBusy}>
        {t('signIn.send')}
      </Button>
    </form>
  );
}
