import type { Order } from '@porunai/domain/api/orders/order';
import { formatRupees, toPaise, toRupees } from '@porunai/domain/money/paise';
import { packName } from '@porunai/domain/catalogue/pack';
import { sumOf } from '@porunai/domain/money/tax';
import { useState, type ReactNode } from 'react';
import { call } from '../../../api/client';
import { newIdempotencyKey } from '../../../api/idempotency-key';
import { Form } from '../../../ui/forms/form';
import { SelectField, TextField } from '../../../ui/forms/field';
import { useForm } from '../../../ui/forms/use-form';
import type { OrderProps } from '../order-props';
import styles from '../orders-page.module.css';
import own from './refund-form.module.css';
import { paymentsText } from './text';

/** How many of each SKU. */
type Packs = Record<string, number>;

function PackChoice(props: { order: Order; packs: Packs; onChange(packs: Packs): void }): ReactNode {
  const { order, packs, onChange } = props;
  const open = order.items.filter(({ quantity, refundedQuantity = 0 }) => quantity > refundedQuantity);
  if (open.length === 0) return null;
  return (
    <fieldset className={own.packs}>
      <legend>{paymentsText('refund.packs')}</legend>
      <p className="quiet">{paymentsText('refund.packsHint')}</p>
      {open.map(({ sku, name, weight, price, quantity, refundedQuantity = 0 }) => (
        <SelectField
          key={sku}
          label={paymentsText('refund.pack', { name: packName(name, weight), price: formatRupees(price) })}
          value={packs[sku] ?? 0}
          options={Array.from({ length: quantity - refundedQuantity + 1 }, (_, count) => [
            String(count),
            count === 0 ? paymentsText('refund.noPacks') : String(count),
          ])}
          onChange={(event) => onChange({ ...packs, [sku]: Number(event.target.value) })}
        />
      ))}
    </fieldset>
  );
}

/** What the chosen packs cost, or with none chosen all that can be refunded. */
function suggestedAmount({ items, refundableAmount }: Order, packs: Packs): string {
  const worth = toRupees(sumOf(items, ({ sku, price }) => toPaise(price) * (packs[sku] ?? 0)));
  return String(Math.min(worth || refundableAmount, refundableAmount));
}

/** Its key lasts until a refund has been seen to go through, so pressing again after a lost answer can't refund twice. */
export function RefundForm({ order, report }: OrderProps): ReactNode {
  const form = useForm();
  const [key] = useState(newIdempotencyKey);
  const [packs, setPacks] = useState<Packs>({});
  const [amount, setAmount] = useState(suggestedAmount(order, {}));

  async function refund(reason: string): Promise<void> {
    const shown = amount.replace(/^\s*(₹|Rs\.?)?\s*/i, '₹');
    if (!confirm(paymentsText('refund.confirm', { amount: shown, number: order.orderNumber }))) return;
    const lines = Object.entries(packs).flatMap(([sku, quantity]) => (quantity > 0 ? { sku, quantity } : []));
    const made = await call(
      'POST /api/orders/:id/refunds',
      { id: order._id, amount, reason, lines },
      { 'Idempotency-Key': key },
    );
    await report(
      'success',
      paymentsText(`refund.${made.refund.status}`, { amount: formatRupees(made.refund.amount) }),
    );
  }

  function choose(chosen: Packs): void {
    setPacks(chosen);
    setAmount(suggestedAmount(order, chosen));
  }

  return (
    <details open={order.status === 'cancelled'} className={styles.refund}>
      <summary>{paymentsText('refund.start')}</summary>
      <Form
        form={form}
        submitLabel={paymentsText('refund.submit')}
        onSubmit={(valueOf) => refund(valueOf('reason'))}
      >
        <PackChoice order={order} packs={packs} onChange={choose} />
        <TextField
          label={paymentsText('refund.amount')}
          inputMode="decimal"
          value={amount}
          onChange={(event) => setAmount(event.target.value)}
          error={form.errorOf('amount')}
        />
        <TextField label={paymentsText('refund.reason')} {...form.field('reason')} />
      </Form>
    </details>
  );
}
