import type { TwoStepStatus } from '@porunai/domain/api/customers/two-step';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { setQueryData, usePrivateQuery } from '../../api/use-call';
import { QueryFallback } from '../../ui/feedback/states';
import { Button } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { ChangeButton } from './change-button';
import { SetupSteps } from './setup-steps';
import { twoStepText } from './text';
import styles from './two-step.module.css';

function showStatus(status: TwoStepStatus): void {
  setQueryData('GET /api/admin/two-step', {}, status);
}

function RecoveryCodes({ codes, onSaved }: { codes: string[]; onSaved(): void }): ReactNode {
  return (
    <>
      <h2>{twoStepText('codes')}</h2>
      <p>{twoStepText('codes.how')}</p>
      <ul className={styles.codes}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Button onClick={onSaved}>{twoStepText('codes.saved')}</Button>
    </>
  );
}

function Sections({ status }: { status: TwoStepStatus }): ReactNode {
  const [codes, setCodes] = useState<string[]>();
  function showCodes(made: string[]): void {
    setCodes(made);
    showStatus({ isOn: true, recoveryCodesLeft: made.length });
  }

  if (codes) return <RecoveryCodes codes={codes} onSaved={() => setCodes(undefined)} />;
  if (!status.isOn) return <SetupSteps onRecoveryCodes={showCodes} />;
  return (
    <>
      <h2>{twoStepText('on')}</h2>
      <p>{twoStepText('on.how')}</p>
      <p>{twoStepText('on.left', { count: status.recoveryCodesLeft })}</p>
      <div className={styles.actions}>
        <ChangeButton
          change="renew"
          send={async (proof) =>
            showCodes((await call('POST /api/admin/two-step/recovery-codes', proof)).recoveryCodes)
          }
        />
        <ChangeButton
          change="turnOff"
          send={async (proof) => showStatus(await call('POST /api/admin/two-step/turn-off', proof))}
        />
      </div>
    </>
  );
}

export default function TwoStepPage(): ReactNode {
  const result = usePrivateQuery('GET /api/admin/two-step', {});
  return (
    <>
      <PageHead title={twoStepText('title')} />
      {result.data ? (
        <section className={styles.box}>
          <Sections status={result.data} />
        </section>
      ) : (
        <QueryFallback query={result} />
      )}
    </>
  );
}
