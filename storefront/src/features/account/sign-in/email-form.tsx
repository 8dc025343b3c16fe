import { formatMessage } from '@porunai/domain/i18n/messages';
import { useState, type ReactNode } from 'react';
import { asCallError, call, clientError, type CallError } from '../../../api/client';
import type { Session } from '../../../api/session';
import { Button } from '../../../ui/forms/button';
import { TextField } from '../../../ui/forms/field';
import { Notice } from '../../../ui/feedback/notice';
import { Form } from '../../../ui/forms/form';
import { signInText } from '../../../text/sign-in-text';
import { useForm } from '../../../ui/forms/use-form';
import { useFirebase } from '../firebase/use-firebase';
import { PasswordField } from './password-field';

interface Props {
  /** On the way to the panel only the shop's own password is tried, and Firebase never sees it. */
  asAdmin: boolean;
  unverified: string;
  email: string;
  onEmail(email: string): void;
  onSignedIn(session: Session): void;
}

export function EmailForm({ asAdmin, unverified, email, onEmail, onSignedIn }: Props): ReactNode {
  const form = useForm();
  const firebase = useFirebase(!asAdmin);
  const [resend, setResend] = useState<() => Promise<unknown>>();
  const [isResent, setResent] = useState(false);
  const [needsCode, setNeedsCode] = useState(false);

  async function signIn(password: string, code: string): Promise<Session> {
    setResent(false);
    if (!email.trim() || !password) throw clientError(formatMessage('login.required'));
    let atFirebase: CallError | undefined;
    try {
      const service = await firebase?.();
      setResend(() => () => service?.resendVerification(email.trim(), password) ?? Promise.resolve());
      if (service) return await service.signIn(email.trim(), password);
    } catch (error) {
      atFirebase = asCallError(error);
    }
    // The shop's own passwords go on working after Firebase is switched on.
    return call('POST /api/login', { email, password, code }).catch((error: CallError) => {
      if (error.failure?.code === 'CODE_NEEDED') setNeedsCode(true);
      if (atFirebase && error.failure?.code === 'WRONG_PASSWORD') throw atFirebase;
      setResend(() => () => call('POST /api/resend-verification', { email }));
      throw error;
    });
  }

  function formatError({ failure, message }: CallError): string {
    if (failure?.code === 'EMAIL_NOT_VERIFIED') return unverified;
    return failure?.code === 'INVALID' ? message : signInText('login.failed', { reason: message });
  }

  return (
    <>
      <Form
        form={form}
        submitLabel={signInText('login.submit')}
        formatError={formatError}
        onSubmit={async (valueOf) => onSignedIn(await signIn(valueOf('password'), valueOf('code')))}
      >
        <TextField
          label={signInText('email')}
          type="email"
          autoComplete="username"
          value={email}
          {...form.field('email')}
          onChange={(event) => onEmail(event.target.value)}
        />
        <PasswordField
          label={signInText('password')}
          autoComplete="current-password"
          error={form.errorOf('password')}
        />
        {needsCode && (
          <TextField
            label={signInText('login.code')}
            autoComplete="one-time-code"
            autoCapitalize="none"
            autoFocus
            {...form.field('code')}
          />
        )}
      </Form>
      {resend && form.error?.failure?.code === 'EMAIL_NOT_VERIFIED' && (
        <Button variant="plain" onClick={() => form.run(() => resend().then(() => setResent(true)))}>
          {signInText('login.resend')}
        </Button>
      )}
      {isResent && (
        <Notice kind="success">
          {formatMessage('register.sent')} {firebase && signInText('verify.firebase')}
        </Notice>
      )}
    </>
  );
}
