import type { ListedBatch } from '@porunai/domain/api/catalogue/stock';
import { packName } from '@porunai/domain/catalogue/pack';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { Choice, Choices } from '../../ui/forms/choice';
import { TextField } from '../../ui/forms/field';
import { useForm, type ValueOf } from '../../ui/forms/use-form';
import { useRequestKey } from '../api/use-request-key';
import { FormDialog } from '../ui/dialogs/form-dialog';
import { DateFields, PackField, type ChosenPack } from './pack-fields';
import { stockText } from './text';

export interface BatchDialogProps {
  /** Says what was done, and brings the page's list up to date. */
  onDone(message: string): Promise<unknown>;
  onClose(): void;
}

/** The server reads the number, and says what is wrong with it. A sign of its own would turn the change round. */
function countIn(valueOf: ValueOf): string {
  return valueOf('change').trim().replace(/^[-+]/, '?');
}

export function AddBatchDialog({ onDone, onClose }: BatchDialogProps): ReactNode {
  const form = useForm();
  const withKey = useRequestKey();
  const [pack, setPack] = useState<ChosenPack>();

  async function add(valueOf: ValueOf): Promise<void> {
    const batch = { code: valueOf('code'), madeOn: valueOf('madeOn'), bestBefore: valueOf('bestBefore') };
    const request = {
      sku: pack?.sku ?? '',
      change: countIn(valueOf),
      reason: stockText('batch.reason'),
      batch,
    };
    const { quantity } = await withKey((headers) => call('POST /api/stock/:sku', request, headers));
    await onDone(stockText('stock.added', { pack: pack?.name ?? '', quantity }));
    onClose();
  }

  return (
    <FormDialog
      title={stockText('batch.add')}
      submitLabel={stockText('batch.submit')}
      isReady={Boolean(pack)}
      onSubmit={add}
      {...{ form, onClose }}
    >
      <PackField pack={pack} onChange={setPack} />
      <TextField label={stockText('batch.count')} inputMode="numeric" {...form.field('change')} />
      <TextField label={stockText('batch.code')} hint={stockText('batch.codeHint')} {...form.field('code')} />
      <DateFields form={form} />
    </FormDialog>
  );
}

export function TakeOutDialog({
  batch,
  isWaste,
  onDone,
  onClose,
}: BatchDialogProps & { batch: ListedBatch; isWaste: boolean }): ReactNode {
  const form = useForm();
  const withKey = useRequestKey();
  const { sku, code } = batch;
  const pack = packName(batch.name, batch.weight);

  async function takeOut(valueOf: ValueOf): Promise<void> {
    const request = {
      sku,
      change: `-${countIn(valueOf)}`,
      reason: valueOf('reason'),
      batch: { code },
      isWaste: valueOf('isWaste') === 'true',
    };
    const { quantity } = await withKey((headers) => call('POST /api/stock/:sku', request, headers));
    onClose();
    await onDone(stockText('stock.added', { pack, quantity }));
  }

  return (
    <FormDialog
      title={stockText('batch.takeOutOf', { code })}
      submitLabel={stockText(isWaste ? 'batch.writeOff' : 'batch.takeOut')}
      onSubmit={takeOut}
      {...{ form, onClose }}
    >
      <p>
        <strong>{pack}</strong>
      </p>
      <TextField
        label={stockText('batch.count')}
        inputMode="numeric"
        defaultValue={batch.quantity}
        {...form.field('change')}
      />
      <TextField
        label={stockText('batch.why')}
        defaultValue={isWaste ? stockText(batch.isRecalled ? 'batch.recalled' : 'batch.tooOld') : ''}
        {...form.field('reason')}
      />
      <Choices legend={stockText('batch.isWaste')}>
        <Choice name="isWaste" value="true" defaultChecked={isWaste}>
          {stockText('batch.waste')}
        </Choice>
        <Choice name="isWaste" value="false" defaultChecked={!isWaste}>
          {stockText('batch.notWaste')}
        </Choice>
      </Choices>
    </FormDialog>
  );
}
