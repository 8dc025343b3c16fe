import type { ListedBatch } from '@porunai/domain/api/catalogue/stock';
import { packName } from '@porunai/domain/catalogue/pack';
import type { ReactNode } from 'react';
import { call } from '../../api/client';
import { TextField } from '../../ui/forms/field';
import { useForm, type ValueOf } from '../../ui/forms/use-form';
import { useRequestKey } from '../api/use-request-key';
import { FormDialog } from '../ui/dialogs/form-dialog';
import type { BatchDialogProps } from './batch-dialogs';
import { stockText } from './text';

const USUAL_PERCENT = 30;

export function DealDialog({ batch, onDone, onClose }: BatchDialogProps & { batch: ListedBatch }): ReactNode {
  const form = useForm();
  const withKey = useRequestKey();
  const { sku, code, quantity } = batch;

  async function start(valueOf: ValueOf): Promise<void> {
    const request = { sku, code, percent: valueOf('percent') };
    const { name } = await withKey((headers) => call('POST /api/admin/batches/:code/deal', request, headers));
    onClose();
    await onDone(stockText('deal.started', { name }));
  }

  return (
    <FormDialog
      title={stockText('deal.title', { code })}
      submitLabel={stockText('deal.submit')}
      onSubmit={start}
      {...{ form, onClose }}
    >
      <p>
        <strong>{`${quantity} × ${packName(batch.name, batch.weight)}`}</strong>
      </p>
      <p>{stockText('deal.how')}</p>
      <TextField
        label={stockText('deal.percent')}
        inputMode="numeric"
        defaultValue={USUAL_PERCENT}
        {...form.field('percent')}
      />
      <p className="quiet">{stockText('deal.rule')}</p>
    </FormDialog>
  );
}
