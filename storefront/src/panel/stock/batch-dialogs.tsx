import type { ListedBatch } from '@porunai/domain/api/catalogue/stock';
import { packName } from '@porunai/domain/catalogue/pack';
import { useRef, useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { Button } from '../../ui/forms/button';
import { TextField } from '../../ui/forms/field';
import { useForm, type ValueOf } from '../../ui/forms/use-form';
import { useRequestKey } from '../api/use-request-key';
import { today } from '../orders/dispatch-days';
import { PackFinder } from '../packs/pack-finder';
import { FormDialog } from '../ui/dialogs/form-dialog';
import { stockText } from './text';

interface Props {
  /** Says what was done, and brings the page's list up to date. */
  onDone(message: string): Promise<unknown>;
  onClose(): void;
}

/** The server reads the number, and says what is wrong with it. A sign of its own would turn the change round. */
function countIn(valueOf: ValueOf): string {
  return valueOf('change').trim().replace(/^[-+]/, '?');
}

export function AddBatchDialog({ onDone, onClose }: Props): ReactNode {
  const form = useForm();
  const withKey = useRequestKey();
  const finder = useRef<HTMLInputElement>(null);
  const [pack, setPack] = useState<{ sku: string; name: string }>();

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
      {pack ? (
        <p>
          <strong>{pack.name}</strong>{' '}
          <Button variant="plain" onClick={() => setPack(undefined)}>
            {stockText('batch.otherPack')}
          </Button>
        </p>
      ) : (
        <PackFinder box={finder} error={undefined} onPick={setPack} />
      )}
      <TextField label={stockText('batch.count')} inputMode="numeric" {...form.field('change')} />
      <TextField label={stockText('batch.code')} hint={stockText('batch.codeHint')} {...form.field('code')} />
      <TextField
        type="date"
        label={stockText('batch.madeOn')}
        defaultValue={today()}
        max={today()}
        {...form.field('madeOn')}
      />
      <TextField
        type="date"
        label={stockText('batch.bestBefore')}
        hint={stockText('batch.bestBeforeHint')}
        {...form.field('bestBefore')}
      />
    </FormDialog>
  );
}

export function TakeOutDialog({ batch, onDone, onClose }: Props & { batch: ListedBatch }): ReactNode {
  const form = useForm();
  const withKey = useRequestKey();
  const { sku, code } = batch;
  const pack = packName(batch.name, batch.weight);

  async function takeOut(valueOf: ValueOf): Promise<void> {
    const request = { sku, change: `-${countIn(valueOf)}`, reason: valueOf('reason'), batch: { code } };
    const { quantity } = await withKey((headers) => call('POST /api/stock/:sku', request, headers));
    onClose();
    await onDone(stockText('stock.added', { pack, quantity }));
  }

  return (
    <FormDialog
      title={stockText('batch.takeOutOf', { code })}
      submitLabel={stockText('batch.takeOut')}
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
      <TextField label={stockText('batch.why')} {...form.field('reason')} />
    </FormDialog>
  );
}
