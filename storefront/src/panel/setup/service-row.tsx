import type { SetupStatus } from '@porunai/domain/api/shop/setup';
import { useState, type FormEvent, type ReactNode } from 'react';
import { call } from '../../api/client';
import { useAction } from '../../api/use-action';
import { Badge } from '../../ui/feedback/badge';
import { Button } from '../../ui/forms/button';
import { TextField } from '../../ui/forms/field';
import { Notice } from '../../ui/feedback/notice';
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
  const { isBusy, error, run } = useAction();
  const field = name === 'mail' ? 'email' : name === 'sms' ? 'phone' : undefined;
  const fieldFault = field && error?.failure?.fields?.[field];
  const fault = lastTest?.fault;
  const variables = openingText(`variables.${name}`);
  const state = !isSetUp ? 'notSetUp' : !lastTest ? 'untested' : fault ? 'failed' : 'passed';

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isBusy) return;
    run(async () => {
      await call('POST /api/admin/opening/test', { service: name, ...(field && { [field]: typed }) });
      await onTested();
    });
  }

  return (
    <li>
      <header>
        <h3>{openingText(`service.${name}`)}</h3>
        <Badge tone={TONES[state]}>{openingText(state)}</Badge>
      </header>
      {isSetUp ? (
        <form className={styles.test} onSubmit={submit} noValidate>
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
