import type { BatchPacks, LineToPack } from '@porunai/domain/api/catalogue/batches';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { call } from '../../../api/client';
import { Badge } from '../../../ui/feedback/badge';
import { ErrorNotice, StillNotice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import { SelectField, TextField } from '../../../ui/forms/field';
import { useForm, type ValueOf } from '../../../ui/forms/use-form';
import { useCan } from '../../api/use-can';
import { useRequestKey } from '../../api/use-request-key';
import { DialogButton } from '../../ui/dialogs/dialog-button';
import { FormDialog } from '../../ui/dialogs/form-dialog';
import { dayText } from '../../ui/text';
import { batchesText } from './text';

const SHOWN_AT_FIRST = 12;

function nameOf({ code, bestBefore }: BatchPacks): string {
  if (!code) return batchesText('loose');
  return bestBefore
    ? batchesText('dated', { code, day: dayText(bestBefore) })
    : batchesText('batch', { code });
}

interface DialogProps {
  orderId: string;
  line: LineToPack;
  held: BatchPacks;
  onDone(): Promise<unknown>;
  onClose(): void;
}

function OtherBatchDialog({ orderId, line, held, onDone, onClose }: DialogProps): ReactNode {
  const form = useForm();
  const withKey = useRequestKey();
  const can = useCan();
  const isOld = ({ problem }: BatchPacks): boolean => problem === 'notFresh';
  const choices = line.onShelf
    .filter((one) => one.code !== held.code && (!one.problem || isOld(one)))
    .sort((a, b) => Number(isOld(a)) - Number(isOld(b)));
  const [code, setCode] = useState<string>();
  const chosen = choices.find((one) => (one.code ?? '') === code) ?? choices[0];
  const despiteLimits = Boolean(chosen && isOld(chosen));

  async function record(valueOf: ValueOf): Promise<void> {
    const request = {
      ...{ id: orderId, lineId: line.lineId, sku: line.sku, quantity: valueOf('quantity'), despiteLimits },
      ...{ from: held.code ?? undefined, to: chosen?.code ?? undefined },
    };
    await withKey((headers) => call('POST /api/orders/:id/batches', request, headers));
    onClose();
    await onDone();
  }

  return (
    <FormDialog
      title={batchesText('otherTitle')}
      submitLabel={batchesText(despiteLimits ? 'anyway' : 'submit')}
      isReady={Boolean(chosen)}
      onSubmit={record}
      {...{ form, onClose }}
    >
      <p>{batchesText('instead', { name: line.name, batch: nameOf(held) })}</p>
      {!chosen && <StillNotice kind="info">{batchesText('none')}</StillNotice>}
      {chosen && (
        <>
          <SelectField
            label={batchesText('taken')}
            options={choices.map((one) => [
              one.code ?? '',
              batchesText('option', { batch: nameOf(one), quantity: one.quantity }),
            ])}
            value={chosen.code ?? ''}
            onChange={({ target }) => setCode(target.value)}
          />
          <TextField
            label={batchesText('count')}
            inputMode="numeric"
            defaultValue={held.quantity}
            hint={batchesText('reprint')}
            {...form.field('quantity')}
          />
        </>
      )}
      {despiteLimits && (
        <StillNotice kind="error">
          {batchesText('warning')} {!can('orders.manage') && batchesText('askManager')}
        </StillNotice>
      )}
    </FormDialog>
  );
}

interface Props {
  orderId: string;
  parcelId?: string;
  /** They are read again whenever this changes. */
  version?: number;
  onChanged?(): Promise<unknown>;
}

/** Nothing at all for an order whose packs have no batches. */
export function BatchesToTake({ orderId, parcelId, version, onChanged }: Props): ReactNode {
  const { data, error, mutate } = useSWR(['batches', orderId, parcelId, version], () =>
    call('GET /api/orders/:id/batches', { id: orderId, parcelId }),
  );
  const [isWhole, setWhole] = useState(false);
  if (!data?.lines.length) return <ErrorNotice error={error} />;
  const isRecalled = ({ take }: LineToPack): boolean => take.some(({ problem }) => problem === 'recalled');
  const shown = data.lines.filter((line, at) => isWhole || at < SHOWN_AT_FIRST || isRecalled(line));
  const onDone = (): Promise<unknown> => Promise.all([mutate(), onChanged?.()]);
  return (
    <section className="stack" aria-label={batchesText('title')}>
      <h2>{batchesText('title')}</h2>
      {data.lines.some(isRecalled) && <StillNotice kind="error">{batchesText('blocked')}</StillNotice>}
      {shown.map((line) => (
        <div key={`${line.lineId} ${line.sku}`}>
          <strong>
            {line.recipient ? batchesText('for', { name: line.name, recipient: line.recipient }) : line.name}
          </strong>
          {line.take.map((held) => (
            <div key={held.code}>
              {batchesText('take', { quantity: held.quantity, batch: nameOf(held) })}{' '}
              {held.problem && <Badge tone="danger">{batchesText(`problem.${held.problem}`)}</Badge>}{' '}
              <DialogButton label={batchesText('other')}>
                {(onClose) => <OtherBatchDialog {...{ orderId, line, held, onDone, onClose }} />}
              </DialogButton>
            </div>
          ))}
        </div>
      ))}
      {shown.length < data.lines.length && (
        <Button variant="plain" onClick={() => setWhole(true)}>
          {batchesText('many', { count: data.lines.length })}
        </Button>
      )}
    </section>
  );
}
