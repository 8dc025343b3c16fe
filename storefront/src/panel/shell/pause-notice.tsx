import type { ReactNode } from 'react';
import { call } from '../../api/client';
import { useAction } from '../../api/use-action';
import { refreshShop, setQueryData, useShop } from '../../api/use-call';
import { Button } from '../../ui/forms/button';
import styles from './panel-shell.module.css';
import { shellText } from './text';
import { useCan } from '../api/use-can';

/** On every page, because a pause that is forgotten sells nothing. */
export function PauseNotice(): ReactNode {
  const { isBusy, error, run } = useAction();
  const can = useCan();
  if (!useShop().ordersPaused) return null;

  async function resume(): Promise<void> {
    setQueryData('GET /api/settings', {}, await call('PUT /api/settings', { ordersPaused: false }));
    refreshShop();
  }
  return (
    <div role="status" className={styles.paused}>
      <p>{error?.message ?? shellText('pause.on')}</p>
      {can('settings.manage') && (
        <Button variant="plain" aria-disabled={isBusy} onClick={() => run(resume)}>
          {shellText('pause.resume')}
        </Button>
      )}
    </div>
  );
}
