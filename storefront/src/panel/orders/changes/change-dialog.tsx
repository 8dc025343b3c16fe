import type { Answer, Input } from '@porunai/domain/api/contract';
import type { Order } from '@porunai/domain/api/orders/order';
import type { OrderParcel } from '@porunai/domain/api/orders/order-parts/delivery';
import { formatRupees } from '@porunai/domain/money/paise';
import { useState, type ComponentProps, type ReactNode } from 'react';
import useSWR from 'swr';
import { call, type CallError } from '../../../api/client';
import { BillTotals } from '../../../ui/display/bill';
import { ErrorNotice, StillNotice } from '../../../ui/feedback/notice';
import { TextField } from '../../../ui/forms/field';
import { useForm } from '../../../ui/forms/use-form';
import { useRequestKey } from '../../api/use-request-key';
import { DiscountFields, discountOf } from '../../packs/discount-fields';
import { PackList, type TypedLine } from '../../packs/pack-list';
import { Checkbox } from '../../ui/checkbox';
import { FormDialog } from '../../ui/dialogs/form-dialog';
import type { OrderDialogProps } from '../order-props';
import { manyText } from '../recipients/text';
import { changesText } from './text';
import { useCan } from '../../api/use-can';
import { itemName } from '../../../features/orders/item-name';

function itemsOfRecipient({ items, parcels }: Order, { recipient }: OrderParcel): Order['items'] {
  const lines = parcels.flatMap((one) => (one.recipient === recipient ? one.lines : []));
  return items.filter((item) => lines.some(({ lineId }) => lineId === item.lineId));
}

function linesOf(items: Order['items']): TypedLine[] {
  return items.flatMap((item) => {
    const { lineId, sku, filling, quantity, refundedQuantity = 0 } = item;
    const kept = quantity - refundedQuantity;
    return kept > 0 ? { lineId, sku, filling, name: itemName(item), quantity: String(kept) } : [];
  });
}

/** It is refused for a place or a day, or the only packs left are too old to offer. */
export function isWaivable(error: CallError | undefined): boolean {
  const { code, details } = error?.failure ?? {};
  if (code === 'NOT_DELIVERABLE') return true;
  return code === 'OUT_OF_STOCK' && (details as { hasOlder?: true }[]).some(({ hasOlder }) => hasOlder);
}

export function ChangePreview({ order, stock = [] }: Answer<'POST /api/orders/:id/changes'>): ReactNode {
  const late = order.warnings?.find(({ code }) => code === 'ARRIVE_BY');
  return (
    <section className="card stack" aria-label={changesText('change.preview')}>
      <BillTotals of={order} />
      {late && <StillNotice kind="info">{late.message}</StillNotice>}
      <div>
        {order.balanceDue > 0 && (
          <strong>{changesText('change.balance', { amount: formatRupees(order.balanceDue) })}</strong>
        )}{' '}
        {order.owedAmount > 0 && (
          <strong>{changesText('change.owed', { amount: formatRupees(order.owedAmount) })}</strong>
        )}
        {stock.map(({ sku, name, change, left }) => (
          <p key={sku} className="quiet">
            {changesText(change < 0 ? 'change.taken' : 'change.returned', {
              name,
              count: Math.abs(change),
              left,
            })}
          </p>
        ))}
      </div>
    </section>
  );
}

/** With `parcel`, it changes only that recipient's packs. */
export function ChangeDialog({
  order,
  parcel,
  report,
  onClose,
}: OrderDialogProps & { parcel?: OrderParcel }): ReactNode {
  const { _id: id, orderNumber: number } = order;
  const form = useForm();
  const withKey = useRequestKey();
  const can = useCan();
  const [first] = useState(() => linesOf(parcel ? itemsOfRecipient(order, parcel) : order.items));
  const [lines, setLines] = useState(first);
  const [typed, setTyped] = useState({ discount: '', discountReason: order.discountReason ?? '' });
  const [despiteLimits, setDespiteLimits] = useState(false);

  const items = lines.flatMap(({ name: _, ...line }) => (line.quantity === '0' ? [] : line));
  const discount = discountOf(typed);
  const send = (
    change: Input<'POST /api/orders/:id/changes'>,
    key?: Record<string, string>,
  ): Promise<Answer<'POST /api/orders/:id/changes'>> =>
    parcel
      ? call('POST /api/orders/:id/parcels/:parcelId/changes', { ...change, parcelId: parcel._id }, key)
      : call('POST /api/orders/:id/changes', change, key);
  // The preview needn't wait for the discount's reason.
  const tried = {
    id,
    items,
    despiteLimits,
    discount: discount && { ...discount, reason: '?' },
    dryRun: true,
  };
  const preview = useSWR<Answer<'POST /api/orders/:id/changes'>, CallError>(
    ['order change', parcel?._id, tried, order.history.length],
    () => send(tried),
    { keepPreviousData: true, shouldRetryOnError: false },
  );
  const after = preview.error ? undefined : preview.data;
  const isChanged = Boolean(discount) || JSON.stringify(lines) !== JSON.stringify(first);

  async function save(reason: string): Promise<void> {
    const change = { id, items, discount, despiteLimits, reason, expectedTotal: after?.order.total };
    await withKey((key) => send(change, key)).catch((error: CallError) => {
      void preview.mutate();
      throw error;
    });
    await report('success', changesText('change.saved', { number }));
    onClose();
  }

  const about: ComponentProps<typeof PackList>['about'] = (line) => {
    const had = order.items.find(({ lineId }) => lineId === line.lineId);
    const sent = had ? had.quantity - had.quantityToSend - (had.refundedQuantity ?? 0) : 0;
    return {
      text: sent > 0 ? changesText('change.sent', { count: sent }) : undefined,
      price: (had ?? after?.order.items.findLast(({ sku }) => sku === line.sku))?.price,
    };
  };

  return (
    <FormDialog
      {...{ form, onClose }}
      title={
        parcel
          ? manyText('change.title', { name: parcel.shippingAddress?.name ?? '' })
          : changesText('change.title', { number })
      }
      submitLabel={changesText('change.submit')}
      isReady={isChanged && Boolean(after) && !preview.isLoading}
      onSubmit={(valueOf) => save(valueOf('reason'))}
    >
      <p className="quiet">
        {(parcel ? manyText : changesText)('change.hint')}{' '}
        {order.invoices.length > 0 && changesText('change.invoiced')}
      </p>
      <PackList lines={lines} about={about} onChange={setLines} />
      {order.invoices.length === 0 && !order.couponCode && !parcel && (
        <DiscountFields typed={typed} form={form} onChange={(part) => setTyped({ ...typed, ...part })} />
      )}
      <ErrorNotice error={preview.error} />
      {can('orders.manage') && (despiteLimits || isWaivable(preview.error)) && (
        <Checkbox checked={despiteLimits} onChange={setDespiteLimits}>
          {changesText('change.anyway')}
        </Checkbox>
      )}
      {after && <ChangePreview {...after} />}
      <TextField label={changesText('change.reason')} {...form.field('reason')} />
    </FormDialog>
  );
}
