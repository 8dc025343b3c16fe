import type { ListedBatch } from '@porunai/domain/api/catalogue/stock';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { useAction } from '../../api/use-action';
import { ErrorNotice, Notice } from '../../ui/feedback/notice';
import { Button } from '../../ui/forms/button';
import styles from './stock.module.css';
import { stockText } from './text';

interface Props {
  code: string;
  sku?: string;
  batches: ListedBatch[];
  refresh(): Promise<unknown>;
}

function naming(
  key: 'recall.changed' | 'recall.blocked' | 'recall.unreachable',
  numbers: string[],
): string[] {
  return numbers.length > 0 ? [stockText(key, { numbers: numbers.join(', ') })] : [];
}

export function RecallSteps({ code, sku, batches, refresh }: Props): ReactNode {
  const { isBusy, error, run } = useAction();
  const [outcome, setOutcome] = useState<string[]>([]);
  const stopped = batches.filter(({ isRecalled }) => isRecalled).length;

  function step(question: string, work: () => Promise<string[]>): void {
    if (isBusy || !confirm(question)) return;
    setOutcome([]);
    run(() => work().then(setOutcome).finally(refresh));
  }

  const setStopped = (isRecalled: boolean): void =>
    step(stockText(isRecalled ? 'recall.confirmStop' : 'recall.confirmResume', { code }), async () => {
      const { changed, blocked } = await call('PUT /api/admin/batches/:code/recall', {
        code,
        sku,
        isRecalled,
      });
      return [
        stockText(isRecalled ? 'recall.stopped' : 'recall.resumed'),
        ...naming('recall.changed', changed),
        ...naming('recall.blocked', blocked),
      ];
    });

  const tell = (): void =>
    step(stockText('recall.confirmTell', { code }), async () => {
      const { told, toldBefore, unreachable } = await call('POST /api/admin/batches/:code/recall/tell', {
        code,
        sku,
      });
      return [stockText('recall.told', { told, toldBefore }), ...naming('recall.unreachable', unreachable)];
    });

  return (
    <section className="card stack">
      <p>{stockText(stopped > 0 ? 'recall.aboutTelling' : 'recall.aboutStopping')}</p>
      <div className={styles.actions}>
        {stopped < batches.length && (
          <Button aria-disabled={isBusy} onClick={() => setStopped(true)}>
            {stockText('recall.stop')}
          </Button>
        )}
        {stopped > 0 && (
          <>
            <Button aria-disabled={isBusy} onClick={tell}>
              {stockText('recall.tell')}
            </Button>
            <Button variant="plain" aria-disabled={isBusy} onClick={() => setStopped(false)}>
              {stockText('recall.resume')}
            </Button>
          </>
        )}
      </div>
      <ErrorNotice error={error} />
      {outcome.length > 0 && <Notice kind="success">{outcome.join(' ')}</Notice>}
    </section>
  );
}
