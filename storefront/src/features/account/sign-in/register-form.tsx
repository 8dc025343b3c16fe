import { formatMessage } from '@porunai/domain/i18n/messages';
import { isOnlyGmail, MIN_PASSWORD } from '@porunai/domain/identity/sign-up-rules';
import type { ReactNode } from 'react';
import { call, refusal } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { useShop } from '../../../api/use-call';
import { TextField } from '../../../ui/forms/field';
import { faultOf, Form } from '../../../ui/forms/form';
import { words } from '../../../text/sign-in-text';
import { useFirebase } from '../firebase/use-firebase';
import { PasswordField } from './password-field';

export function RegisterForm({ onRegistered }: { onRegistered(email: string): void }): ReactNode {
  const action = useAction();
  const firebase = useFirebase();
  const { allowedEmailDomains } = useShop();

  async function register(field: (name: string) => string): Promise<void> {
    const typed = { name: field('name').trim(), email: field('email').trim(), password: field('password') };
    if (Object.values(typed).includes('')) throw refusal(formatMessage('register.required'));
    if (firebase) await (await firebase()).register(typed, allowedEmailDomains);
    else await call('POST /api/register', typed);
    onRegistered(typed.email);
  }

  return (
    <Form
      action={action}
      submit={words('register.submit')}
      onSubmit={register}
      explain={({ failure, message }) =>
        failure?.code === 'INVALID' ? message : words('register.failed', { reason: message })
      }
    >
      <TextField label={words('name')} name="name" autoComplete="name" error={faultOf(action, 'name')} />
      <TextField
        label={words(isOnlyGmail(allowedEmailDomains) ? 'gmail' : 'email')}
        name="email"
        type="email"
        autoComplete="email"
        error={faultOf(action, 'email')}
      />
      <PasswordField
        label={words('password')}
        autoComplete="new-password"
        hint={words('passwordHint', { length: MIN_PASSWORD })}
        error={faultOf(action, 'password')}
      />
    </Form>
  );
}
