import type { ListedBatch } from '@porunai/domain/api/catalogue/stock';
import { packName } from '@porunai/domain/catalogue/pack';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Badge } from '../../ui/feedback/badge';
import { useCan } from '../api/use-can';
import { DialogButton } from '../ui/dialogs/dialog-button';
import type { Column } from '../ui/list-table';
import { dayText } from '../ui/text';
import { TakeOutDialog, type BatchDialogProps } from './batch-dialogs';
import { DealDialog } from './deal-dialog';
import { StickersDialog } from './stickers-dialog';
import styles from './stock.module.css';
import { stockText } from './text';

type OnDone = BatchDialogProps['onDone'];

export function recallPath(code: string, sku?: string): string {
  return `/admin/batches/recall?${new URLSearchParams({ code, ...(sku && { sku }) })}`;
}

export function keyOfBatch({ sku, code }: ListedBatch): string {
  return `${sku} ${code}`;
}

function BestBefore({ batch }: { batch: ListedBatch }): ReactNode {
  const { bestBefore, isRecalled, hasExpired, isTooOld } = batch;
  const problem = isRecalled ? 'recalled' : hasExpired ? 'expired' : isTooOld && 'tooOld';
  return (
    <>
      {bestBefore ? dayText(bestBefore) : stockText('batch.keeps')}{' '}
      {problem && <Badge tone="danger">{stockText(`batch.${problem}`)}</Badge>}
    </>
  );
}

function Actions({ batch, onDone }: { batch: ListedBatch; onDone: OnDone }): ReactNode {
  const can = useCan();
  const isWaste = Boolean(batch.isTooOld || batch.isRecalled);
  return (
    <div className={styles.actions}>
      {batch.suitsDeal && can('content.manage') && (
        <DialogButton label={stockText('deal.open')}>
          {(onClose) => <DealDialog {...{ batch, onDone, onClose }} />}
        </DialogButton>
      )}
      {!isWaste && (
        <DialogButton label={stockText('stickers.open')}>
          {(onClose) => <StickersDialog {...{ batch, onClose }} />}
        </DialogButton>
      )}
      {batch.quantity > 0 && (
        <DialogButton label={stockText(isWaste ? 'batch.writeOff' : 'batch.takeOut')}>
          {(onClose) => <TakeOutDialog {...{ batch, isWaste, onDone, onClose }} />}
        </DialogButton>
      )}
    </div>
  );
}

/** The same on the Batches page, on Home and in a recall. */
export function batchColumns(onDone: OnDone): Column<ListedBatch>[] {
  return [
    [stockText('stock.product'), ({ name, weight }) => <strong>{packName(name, weight)}</strong>],
    [stockText('batch.code'), ({ code }) => <Link to={recallPath(code)}>{code}</Link>],
    [stockText('batch.madeOn'), ({ madeOn }) => dayText(madeOn)],
    [stockText('batch.bestBefore'), (batch) => <BestBefore batch={batch} />],
    [stockText('stock.left'), ({ quantity }) => quantity],
    [stockText('batch.actions'), (batch) => <Actions {...{ batch, onDone }} />, 'actions'],
  ];
}
