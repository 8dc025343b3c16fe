import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import type { Answer } from '@porunai/domain/api/contract';
import type { Order } from '@porunai/domain/api/orders/order';
import type { Quote } from '@porunai/domain/api/orders/quotes';
import type { ListedRecipient } from '@porunai/domain/api/orders/recipients';
import { groupBy } from '@porunai/domain/group-by';
import { call, type CallError } from '../../../api/client';
import { itemName } from '../../../features/orders/item-name';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { TextArea } from '../../../ui/forms/field';
import { useForm } from '../../../ui/forms/use-form';
import { useCan } from '../../api/use-can';
import { useRequestKey } from '../../api/use-request-key';
import { PackList, type TypedLine } from '../../packs/pack-list';
import { Checkbox } from '../../ui/checkbox';
import { FormDialog } from '../../ui/dialogs/form-dialog';
import { ChangePreview, isWaivable } from '../changes/change-dialog';
import { changesText } from '../changes/text';
import type { OrderDialogProps } from '../order-props';
import { recipientsOf } from './people';
import { PeopleFields } from './people-fields';
import { manyText } from './text';

const FRESH = { keepPreviousData: true, shouldRetryOnError: false };

function commonest<Value>(values: Value[]): Value[] {
  const alike = [...groupBy(values, (value) => JSON.stringify(value)).values()];
  return alike.sort((a, b) => b.length - a.length)[0] ?? [];
}

/** What most of the order's people get. */
function usualLines({ items, parcels }: Order): TypedLine[] {
  const byLine = new Map(items.map((item) => [item.lineId, item]));
  const each = parcels.map(({ lines }) =>
    lines.flatMap(({ lineId, sku, quantity }) => {
      const item = byLine.get(lineId);
      return item ? { sku, filling: item.filling, name: itemName(item), quantity: String(quantity) } : [];
    }),
  );
  return commonest(each.filter((lines) => lines.length > 0))[0] ?? [];
}

/** A note that was written for one person must not go to another. */
function usualNote({ parcels }: Order): string {
  const same = commonest(parcels.map(({ giftNote = '' }) => giftNote));
  return same.length > Math.max(1, parcels.length / 2) ? (same[0] ?? '') : '';
}

export function AddDialog({ order, report, onClose }: OrderDialogProps): ReactNode {
  const { _id: id, orderNumber: number } = order;
  const form = useForm();
  const withKey = useRequestKey();
  const can = useCan();
  const [lines, setLines] = useState(() => usualLines(order));
  const [people, setPeople] = useState<ListedRecipient[]>([]);
  const [note, setNote] = useState(() => usualNote(order));
  const [despiteLimits, setDespiteLimits] = useState(false);

  const recipients = recipientsOf({ people, lines });
  const hasAny = recipients.length > 0;
  // The quote names each person who is out of reach, and the dry run gives the bill.
  const quote = useSWR<Quote, CallError>(
    hasAny && ['people to add', recipients],
    () => call('POST /api/admin/quote', { recipients }),
    FRESH,
  );
  const tried = { id, recipients, despiteLimits, dryRun: true };
  const preview = useSWR<Answer<'POST /api/orders/:id/recipients'>, CallError>(
    hasAny && ['order addition', tried, order.history.length],
    () => call('POST /api/orders/:id/recipients', tried),
    FRESH,
  );
  const after = hasAny && !preview.error ? preview.data : undefined;
  const isOutOfReach = isWaivable(preview.error) || preview.error?.failure?.code === 'PIN_MISMATCH';

  async function save(): Promise<void> {
    const noted = recipientsOf({
      lines,
      people: people.map((one) => ({ ...one, giftNote: one.giftNote || note })),
    });
    const addition = { id, recipients: noted, despiteLimits, expectedTotal: after?.order.total };
    await withKey((key) => call('POST /api/orders/:id/recipients', addition, key)).catch(
      (error: CallError) => {
        void preview.mutate();
        throw error;
      },
    );
    await report('success', manyText('add.done', { number }));
    onClose();
  }

  return (
    <FormDialog
      {...{ form, onClose }}
      title={manyText('add.title', { number })}
      submitLabel={manyText('add.submit')}
      isReady={Boolean(after) && !preview.isLoading && recipients.length === people.length}
      onSubmit={save}
    >
      <strong>{manyText('add.packs')}</strong>
      <PackList
        lines={lines}
        about={(line) => ({
          price: (after?.order ?? order).items.findLast(({ sku }) => sku === line.sku)?.price,
        })}
        onChange={setLines}
      />
      <PeopleFields
        list={{ people, lines }}
        quote={quote.data}
        earlier={order.parcels.flatMap(({ status, shippingAddress: to }) =>
          to?.street && status !== 'cancelled' ? to : [],
        )}
        onChange={setPeople}
        onRead={() => setDespiteLimits(false)}
      >
        <TextArea
          label={manyText('many.note')}
          rows={2}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
      </PeopleFields>
      <ErrorNotice error={preview.error} />
      {can('orders.manage') && (despiteLimits || isOutOfReach) && (
        <Checkbox checked={despiteLimits} onChange={setDespiteLimits}>
          {changesText('change.anyway')}
        </Checkbox>
      )}
      {after && order.invoices.length > 0 && <p className="quiet">{manyText('add.invoiced')}</p>}
      {after && <ChangePreview {...after} />}
    </FormDialog>
  );
}
