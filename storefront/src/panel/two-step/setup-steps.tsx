import type { AuthenticatorKey } from '@porunai/domain/api/customers/two-step';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { QrCode } from '../../ui/display/qr-code';
import { TextField } from '../../ui/forms/field';
import { Form } from '../../ui/forms/form';
import { useForm } from '../../ui/forms/use-form';
import { twoStepText } from './text';
import styles from './two-step.module.css';

function PasswordStep({ onKey }: { onKey(key: AuthenticatorKey): void }): ReactNode {
  const form = useForm();
  const start = async (password: string): Promise<void> =>
    onKey(await call('POST /api/admin/two-step/start', { password }));
  return (
    <>
      <h2>{twoStepText('off')}</h2>
      <p>{twoStepText('off.how')}</p>
      <Form form={form} submitLabel={twoStepText('start')} onSubmit={(valueOf) => start(valueOf('password'))}>
        <TextField
          label={twoStepText('password')}
          type="password"
          autoComplete="current-password"
          {...form.field('password')}
        />
      </Form>
    </>
  );
}

interface Props {
  onRecoveryCodes(codes: string[]): void;
}

function ScanStep({ shown, onRecoveryCodes }: Props & { shown: AuthenticatorKey }): ReactNode {
  const form = useForm();
  const confirm = async (code: string): Promise<void> =>
    onRecoveryCodes((await call('POST /api/admin/two-step/confirm', { code })).recoveryCodes);
  return (
    <>
      <h2>{twoStepText('scan')}</h2>
      <p>{twoStepText('scan.how')}</p>
      <QrCode text={shown.uri} label={twoStepText('scan.qr')} />
      <p>{twoStepText('scan.key')}</p>
      <code className={styles.key}>{shown.key.replace(/.{4}(?!$)/g, '$& ')}</code>
      <Form form={form} submitLabel={twoStepText('confirm')} onSubmit={(valueOf) => confirm(valueOf('code'))}>
        <TextField
          label={twoStepText('scan.code')}
          hint={twoStepText('scan.signsOut')}
          inputMode="numeric"
          autoComplete="one-time-code"
          {...form.field('code')}
        />
      </Form>
    </>
  );
}

export function SetupSteps(props: Props): ReactNode {
  const [key, setKey] = useState<AuthenticatorKey>();
  return key ? <ScanStep shown={key} {...props} /> : <PasswordStep onKey={setKey} />;
}
