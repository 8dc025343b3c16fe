import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { call, type CallError } from '../../../api/client';
import { ButtonLink } from '../../../ui/forms/button';
import { Form } from '../../../ui/forms/form';
import { useForm } from '../../../ui/forms/use-form';
import { signInText } from '../../../text/sign-in-text';
import { PasswordField } from './password-field';

/** For a verification link that was opened in another browser than the one that registered. */
export function VerifyPasswordForm({ token }: { token: string }): ReactNode {
  const form = useForm();
  const navigate = useNavigate();

  async function verify(password: string): Promise<void> {
    const result = await call('POST /api/verify-email', { token, password }).then(
      () => 'verified',
      (error: CallError) => (error.failure?.code === 'LINK_SPENT' ? 'expired' : Promise.reject(error)),
    );
    await navigate(`/verify-email?result=${result}`, { replace: true });
  }

  return (
    <>
      <Form
        form={form}
        submitLabel={signInText('verify.submit')}
        onSubmit={(valueOf) => verify(valueOf('password'))}
      >
        <p>{signInText('verify.askPassword')}</p>
        <PasswordField
          label={signInText('password')}
          autoComplete="current-password"
          error={form.errorOf('password')}
        />
      </Form>
      <ButtonLink to="/forgot-password" variant="outline">
        {signInText('login.forgot')}
      </ButtonLink>
      <p className="quiet">{signInText('verify.notYou')}</p>
    </>
  );
}
