import type { SetupStatus } from '@porunai/domain/api/shop/setup';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { Badge } from '../../ui/feedback/badge';
import { Button } from '../../ui/forms/button';
import { TextField } from '../../ui/forms/field';
import { Notice } from '../../ui/feedback/notice';
import { useForm } from '../../ui/forms/use-form';
import styles from './setup.module.css';
import { setupText } from './text';

interface Props {
  service: SetupStatus['services'][number];
  /** Where a test message goes, unless the admin types another address. */
  recipient: string;
  remark?: string;
  onTested(): Promise<unknown>;
}

const TONES = { notSetUp: 'river', untested: 'turmeric', passed: 'leaf', failed: 'danger' } as const;

export function ServiceRow({
  service: { name, isSetUp, lastTest },
  recipient,
  remark,
  onTested,
}: Props): ReactNode {
  const [typed, setTyped] = useState(recipient);
  const { isBusy, error, errorOf, handleSubmit } = useForm();
  const field = name === 'mail' ? 'email' : name === 'sms' || name === 'whatsapp' ? 'phone' : undefined;
  const fieldError = field && errorOf(field);
  const fault = lastTest?.fault;
  const variables = setupText(`variables.${name}`);
  const state = !isSetUp ? 'notSetUp' : !lastTest ? 'untested' : fault ? 'failed' : 'passed';

  async function test(): Promise<void> {
    await call('POST /api/admin/opening/test', { service: name, ...(field && { [field]: typed }) });
    await onTested();
  }

  return (
    <li>
      <header>
        <h3>{setupText(`service.${name}`)}</h3>
        <Badge tone={TONES[state]}>{setupText(state)}</Badge>
      </header>
      {isSetUp ? (
        <form className={styles.test} onSubmit={handleSubmit(test)} noValidate>
          {field && (
            <TextField
              label={setupText(field)}
              type={field === 'email' ? 'email' : 'tel'}
              value={typed}
              error={fieldError}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
          <Button type="submit" variant="outline" aria-disabled={isBusy}>
            {setupText(isBusy ? 'testing' : `test.${name}`)}
          </Button>
        </form>
      ) : (
        <p>{setupText('cause.notSetUp', { variables })}</p>
      )}
      {error && !fieldError && <Notice kind="error">{error.message}</Notice>}
      {lastTest && !isBusy && !error && (
        <Notice kind={fault ? 'error' : 'success'}>
          {fault ? setupText(`cause.${fault.cause}`, { variables }) : setupText(`passed.${name}`)}{' '}
          {fault?.detail && setupText('answered', { detail: fault.detail })}
        </Notice>
      )}
      {remark && <Notice kind="info">{remark}</Notice>}
    </li>
  );
}
