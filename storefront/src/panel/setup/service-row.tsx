import type { SetupStatus } from '@porunai/domain/api/shop/setup';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { Badge } from '../../ui/feedback/badge';
import { Button } from '../../ui/forms/button';
import { TextField } from '../../ui/forms/field';
import { Notice } from '../../ui/feedback/notice';
import { useForm } from '../../ui/forms/use-form';
import styles from './setup.module.css';
import { openingText } from './text';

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
  const field = name === 'mail' ? 'email' : name === 'sms' ? 'phone' : undefined;
  const fieldFault = field && errorOf(field);
  const fault = lastTest?.fault;
  const variables = openingText(`variables.${name}`);
  const state = !isSetUp ? 'notSetUp' : !lastTest ? 'untested' : fault ? 'failed' : 'passed';

  async function test(): Promise<void> {
    await call('POST /api/admin/opening/test', { service: name, ...(field && { [field]: typed }) });
    await onTested();
  }

  return (
    <li>
      <header>
        <h3>{openingText(`service.${name}`)}</h3>
        <Badge tone={TONES[state]}>{openingText(state)}</Badge>
      </header>
      {isSetUp ? (
        <form className={styles.test} onSubmit={handleSubmit(test)} noValidate>
          {field && (
            <TextField
              label={openingText(field)}
              type={field === 'email' ? 'email' : 'tel'}
              value={typed}
              error={fieldFault}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
          <Button type="submit" look="outline" aria-disabled={isBusy}>
            {openingText(isBusy ? 'testing' : `test.${name}`)}
          </Button>
        </form>
      ) : (
        <p>{openingText('cause.notSetUp', { variables })}</p>
      )}
      {error && !fieldFault && <Notice kind="error">{error.message}</Notice>}
      {lastTest && !isBusy && !error && (
        <Notice kind={fault ? 'error' : 'success'}>
          {fault ? openingText(`cause.${fault.cause}`, { variables }) : openingText(`passed.${name}`)}{' '}
          {fault?.detail && openingText('answered', { detail: fault.detail })}
        </Notice>
      )}
      {remark && <Notice kind="info">{remark}</Notice>}
    </li>
  );
}
