import { formatMessage } from '@porunai/domain/i18n/messages';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { call, clientError } from '../../../api/client';
import { useShop } from '../../../api/use-call';
import { TextField } from '../../../ui/forms/field';
import { Notice } from '../../../ui/feedback/notice';
import { Form } from '../../../ui/forms/form';
import { signInText } from '../../../text/sign-in-text';
import { useForm } from '../../../ui/forms/use-form';
import { useFirebase } from '../firebase/use-firebase';

export function DemoMail(): ReactNode {
  const { mail, firebase } = useShop().signIn;
  if (mail !== 'inbox' || firebase) return null;
  return (
    <Link to="/inbox" className="quiet">
      {signInText('verify.demo')}
    </Link>
  );
}

/** Asks for a mail with a link: to set a new password, or to verify the address. */
export function RequestLinkForm({
  purpose,
  email,
}: {
  purpose: 'reset' | 'verify';
  email: string;
}): ReactNode {
  const form = useForm();
  const firebase = useFirebase(purpose === 'reset');
  const { mail } = useShop().signIn;
  const [isSent, setSent] = useState(false);

  async function ask(address: string): Promise<void> {
    setSent(false);
    if (!/^\S+@\S+\.\S+$/.test(address))
      throw clientError('', 'INVALID', { email: formatMessage('address.email') });
    // The password may be kept by the shop or by Firebase, and only the one that has it sends a mail.
    await (await firebase?.())?.sendPasswordLink(address);
    if (mail)
      await call(purpose === 'reset' ? 'POST /api/forgot-password' : 'POST /api/resend-verification', {
        email: address,
      });
    setSent(true);
  }

  return (
    <>
      <Form
        form={form}
        submitLabel={signInText(purpose === 'reset' ? 'forgot.submit' : 'login.resend')}
        onSubmit={(valueOf) => ask(valueOf('email').trim())}
      >
        <TextField
          label={signInText('email')}
          type="email"
          autoComplete="username"
          defaultValue={email}
          {...form.field('email')}
        />
      </Form>
      {isSent && (
        <Notice kind="success">
          {formatMessage(purpose === 'reset' ? 'password.linkSent' : 'register.resent')}
        </Notice>
      )}
      {isSent && purpose === 'reset' && <DemoMail />}
    </>
  );
}
