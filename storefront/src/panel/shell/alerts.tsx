import type { ReactNode } from 'react';
import { call } from '../../api/client';
import { useAction } from '../../api/use-action';
import { Button } from '../../ui/forms/button';
import { useToDo } from '../api/use-to-do';
import styles from './panel-shell.module.css';
import { shellText } from './text';

export function Alerts(): ReactNode {
  const { data, mutate } = useToDo();
  const { isBusy, error, run } = useAction();

  function confirmRestore(): void {
    if (confirm(shellText('restore.question')))
      run(() => call('POST /api/admin/restore/confirm', {}).then(() => mutate()));
  }

  function dismiss(code: string): void {
    run(() => call('POST /api/admin/alerts/dismiss', { code }).then(() => mutate()));
  }
  return data?.alerts.map(({ code, message, canDismiss }) => (
    <div key={code} role="status" className={`${styles.paused} ${styles.alert}`}>
      <p>{(code === 'RESTORED' && error?.message) || message}</p>
      {canDismiss && (
        <Button variant="plain" aria-disabled={isBusy} onClick={() => dismiss(code)}>
          {shellText('alert.dismiss')}
        </Button>
      )}
      {code === 'RESTORED' && (
        <Button variant="plain" aria-disabled={isBusy} onClick={confirmRestore}>
          {shellText('restore.confirm')}
        </Button>
      )}
    </div>
  ));
}
