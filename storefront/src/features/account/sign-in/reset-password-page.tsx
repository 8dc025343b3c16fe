import { MIN_PASSWORD, MIN_STAFF_PASSWORD } from '@porunai/domain/identity/sign-up-rules';
import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { call } from '../../../api/client';
import { startSession } from '../../../api/session';
import { useQueryParams } from '../../../browser/use-query-params';
import { ButtonLink } from '../../../ui/forms/button';
import { Notice } from '../../../ui/feedback/notice';
import { Form } from '../../../ui/forms/form';
import { useForm } from '../../../ui/forms/use-form';
import { AuthCard, AuthHeading } from './auth-card';
import { signInText } from '../../../text/sign-in-text';
import { NewPasswordField } from './password-field';

export default function ResetPasswordPage(): ReactNode {
  const token = useLocation().hash.slice(1);
  const length = useQueryParams().query.has('staff') ? MIN_STAFF_PASSWORD : MIN_PASSWORD;
  const navigate = useNavigate();
  const form = useForm();
  const [done, setDone] = useState<string>();

  async function reset(password: string): Promise<void> {
    const { message, ...session } = await call('POST /api/reset-password', { token, password });
    startSession(session);
    if (session.user.role) void navigate('/admin', { replace: true });
    else setDone(message);
  }

  return (
    <AuthCard title={signInText('reset.title')}>
      <AuthHeading title={signInText('reset.title')} />
      {done ? (
        <>
          <Notice kind="success">{done}</Notice>
          <ButtonLink to="/home" replace>
            {signInText('reset.done')}
          </ButtonLink>
        </>
      ) : (
        <Form
          form={form}
          submitLabel={signInText('reset.submit')}
          onSubmit={(valueOf) => reset(valueOf('password'))}
        >
          <p className="quiet">{signInText('reset.lead')}</p>
          <NewPasswordField
            label={signInText('reset.password')}
            hint={signInText('passwordHint', { length })}
            error={form.errorOf('password')}
          />
        </Form>
      )}
      {form.error?.failure?.code === 'LINK_SPENT' && (
        <ButtonLink to="/forgot-password" variant="outline">
          {signInText('reset.again')}
        </ButtonLink>
      )}
    </AuthCard>
  );
}
