import { formatRupees, toPaise, toRupees } from '@porunai/domain/money/paise';
import { Fragment, useState, type ReactNode } from 'react';
import type { OrderItem } from '@porunai/domain/api/orders/order-parts/items';
import { call } from '../../../api/client';
import { Form } from '../../../ui/forms/form';
import { TextField, SelectField } from '../../../ui/forms/field';
import { useForm } from '../../../ui/forms/use-form';
import { useRequestKey } from '../../api/use-request-key';
import { CountField } from '../count-field';
import type { OrderProps } from '../order-props';
import { manyText } from '../recipients/text';
import styles from '../orders-page.module.css';
import {
  linesOf,
  refundablePacks,
  suggestedAmount,
  unusedFee,
  type Chosen,
  type RefundablePacks,
} from './refundable-packs';
import { asRupees, paymentsText } from './text';
import { itemName } from '../../../features/orders/item-name';

function nameOf({ item, parcel }: RefundablePacks): string {
  const name = itemName(item);
  if (!parcel) return name;
  return paymentsText(parcel.id ? 'refund.inParcel' : 'refund.unsent', { name, number: parcel.number });
}

interface ChoiceProps {
  packs: RefundablePacks[];
  chosen: Chosen;
  onChange(chosen: Chosen): void;
}

function PackChoice({ packs, chosen, onChange }: ChoiceProps): ReactNode {
  if (packs.length === 0) return null;
  return (
    <fieldset className={styles.counts}>
      <legend>{paymentsText('refund.packs')}</legend>
      <p className="quiet">{paymentsText('refund.packsHint')}</p>
      {packs.map((one) => {
        const { key, item, most } = one;
        const { quantity = 0, restocked = 0 } = chosen[key] ?? {};
        const choose = (count: number, back: number): void =>
          onChange({ ...chosen, [key]: { quantity: count, restocked: Math.min(back, count) } });
        const price = formatRupees(toRupees(Math.round(toPaise(item.netTotal) / item.quantity)));
        return (
          <Fragment key={key}>
            <CountField
              label={paymentsText('refund.pack', { name: nameOf(one), price })}
              value={quantity}
              most={most}
              onChange={(count) => choose(count, restocked)}
            />
            {quantity > 0 && (
              <CountField
                label={paymentsText('refund.restock')}
                value={restocked}
                most={quantity}
                onChange={(back) => choose(quantity, back)}
              />
            )}
          </Fragment>
        );
      })}
    </fieldset>
  );
}

export function RefundForm({ order, report }: OrderProps): ReactNode {
  const { _id: id, orderNumber: number } = order;
  const form = useForm();
  const withKey = useRequestKey();
  const [chosen, setChosen] = useState<Chosen>({});
  const [typed, setTyped] = useState<string>();
  // Hundreds of recipients' packs can't be listed, so one recipient is chosen first.
  const [parcelId, setParcelId] = useState('');
  const parcel = order.parcels.find(({ _id }) => _id === parcelId);
  const own = parcel?.lines ?? [];
  const isOffered = ({ lineId }: OrderItem): boolean =>
    !order.recipientCount || own.some((part) => part.lineId === lineId);
  const packs = refundablePacks({ ...order, items: order.items.filter(isOffered) });
  const lines = linesOf(packs, chosen);
  const amount = typed ?? String(suggestedAmount(order, lines));
  const fee = parcel && unusedFee(order, parcel, lines);
  const aboutFee = fee ? manyText('fee.refund', { amount: formatRupees(fee) }) : '';
  const isOffBalance = order.balanceDue > 0 && lines.length > 0;

  async function refund(reason: string): Promise<void> {
    const words = { amount: asRupees(amount), number };
    const question = paymentsText(isOffBalance ? 'refund.confirmCredit' : 'refund.confirm', words);
    if (!confirm(`${question} ${aboutFee}`.trim())) return;
    const { refund: made } = await withKey((key) =>
      call('POST /api/orders/:id/refunds', { id, amount, reason, lines }, key),
    );
    choose({});
    await report(
      'success',
      made
        ? paymentsText(`refund.${made.status}`, { amount: formatRupees(made.amount) })
        : paymentsText('refund.credited', words),
    );
  }

  function choose(next: Chosen): void {
    setChosen(next);
    setTyped(undefined);
  }

  return (
    <details open={order.status === 'cancelled' || order.owedAmount > 0} className={styles.refund}>
      <summary>{paymentsText(order.refundableAmount > 0 ? 'refund.start' : 'refund.startUnpaid')}</summary>
      <Form
        form={form}
        submitLabel={paymentsText(isOffBalance ? 'refund.submitCredit' : 'refund.submit')}
        onSubmit={(valueOf) => refund(valueOf('reason'))}
      >
        {order.recipientCount && (
          <SelectField
            label={manyText('whose')}
            value={parcelId}
            onChange={({ target }) => {
              setParcelId(target.value);
              choose({});
            }}
            options={[
              ['', manyText('nobody')],
              ...order.parcels.map(({ _id, shippingAddress: to }) => [_id, `${to?.name}, ${_id}`] as const),
            ]}
          />
        )}
        <PackChoice packs={packs} chosen={chosen} onChange={choose} />
        <TextField
          label={paymentsText('refund.amount')}
          inputMode="decimal"
          value={amount}
          onChange={(event) => setTyped(event.target.value)}
          error={form.errorOf('amount')}
        />
        {aboutFee && <p className="quiet">{aboutFee}</p>}
        <TextField label={paymentsText('refund.reason')} {...form.field('reason')} />
      </Form>
    </details>
  );
}
