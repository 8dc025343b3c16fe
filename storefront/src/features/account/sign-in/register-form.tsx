import { formatMessage } from '@porunai/domain/i18n/messages';
import { isOnlyGmail } from '@porunai/domain/identity/sign-up-rules';
import type { ReactNode } from 'react';
import { call, clientError } from '../../../api/client';
import { useShop } from '../../../api/use-call';
import { TextField } from '../../../ui/forms/field';
import { Form } from '../../../ui/forms/form';
import { signInText } from '../../../text/sign-in-text';
import { useForm, type ValueOf } from '../../../ui/forms/use-form';
import { useFirebase } from '../firebase/use-firebase';
import { NewPasswordField } from './password-field';

export function RegisterForm({ onRegistered }: { onRegistered(email: string): void }): ReactNode {
  const form = useForm();
  const firebase = useFirebase();
  const { allowedEmailDomains } = useShop();

  async function register(valueOf: ValueOf): Promise<void> {
    const typed = {
      name: valueOf('name').trim(),
      email: valueOf('email').trim(),
      password: valueOf('password'),
    };
    if (Object.values(typed).includes('')) throw clientError(formatMessage('register.required'));
    if (firebase) await (await firebase()).register(typed, allowedEmailDomains);
    else await call('POST /api/register', typed);
    onRegistered(typed.email);
  }

  return (
    <Form
      form={form}
      submitLabel={signInText('register.submit')}
      onSubmit={register}
      formatError={({ failure, message }) =>
        failure?.code === 'INVALID' ? message : signInText('register.failed', { reason: message })
      }
    >
      <TextField label={signInText('name')} autoComplete="name" {...form.field('name')} />
      <TextField
        label={signInText(isOnlyGmail(allowedEmailDomains) ? 'gmail' : 'email')}
        type="email"
        autoComplete="email"
        {...form.field('email')}
      />
      <NewPasswordField label={signInText('password')} error={form.errorOf('password')} />
    </Form>
  );
}
