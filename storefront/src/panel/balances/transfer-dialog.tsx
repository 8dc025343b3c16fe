import type { Debtor } from '@porunai/domain/api/money/payments';
import { formatRupees, toPaise, toRupees } from '@porunai/domain/money/paise';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { TextField } from '../../ui/forms/field';
import { useForm } from '../../ui/forms/use-form';
import { useRequestKey } from '../api/use-request-key';
import styles from '../orders/orders-page.module.css';
import { asRupees } from '../orders/payments/text';
import { FormDialog } from '../ui/dialogs/form-dialog';
import { balancesText } from './text';

/** The earliest order is paid in full before the next gets anything. */
function sharesOf({ orders }: Debtor, typed: string): Record<string, string> {
  let left = toPaise(Number(asRupees(typed).replace(/[₹,]/g, '')) || 0);
  return Object.fromEntries(
    orders.map(({ _id, balanceDue }) => {
      const share = Math.min(left, toPaise(balanceDue));
      left -= share;
      return [_id, share > 0 ? String(toRupees(share)) : ''];
    }),
  );
}

interface Props {
  debtor: Debtor;
  onRecorded(message: string): Promise<unknown>;
  onClose(): void;
}

export function TransferDialog({ debtor, onRecorded, onClose }: Props): ReactNode {
  const form = useForm();
  const withKey = useRequestKey();
  const [amount, setAmount] = useState(String(debtor.balanceDue));
  const [shares, setShares] = useState(() => sharesOf(debtor, amount));
  const orders = Object.entries(shares).flatMap(([id, share]) =>
    /[1-9]/.test(share) ? { id, amount: share } : [],
  );

  async function record(reference: string): Promise<void> {
    if (!confirm(balancesText('transfer.confirm', { amount: asRupees(amount) }))) return;
    await withKey((key) => call('POST /api/admin/transfers', { reference, amount, orders }, key));
    onClose();
    await onRecorded(balancesText('transfer.saved', { name: debtor.name }));
  }

  return (
    <FormDialog
      {...{ form, onClose }}
      title={balancesText('transfer.title', { name: debtor.name })}
      submitLabel={balancesText('transfer.submit')}
      isReady={orders.length > 0}
      onSubmit={(valueOf) => record(valueOf('reference'))}
    >
      <TextField
        label={balancesText('transfer.amount')}
        hint={balancesText('transfer.hint')}
        inputMode="decimal"
        value={amount}
        error={form.errorOf('amount')}
        onChange={({ target }) => {
          setAmount(target.value);
          setShares(sharesOf(debtor, target.value));
        }}
      />
      {debtor.orders.map(({ _id, orderNumber: number, balanceDue }) => (
        <TextField
          key={_id}
          className={styles.count}
          label={balancesText('transfer.share', { number, amount: formatRupees(balanceDue) })}
          inputMode="decimal"
          value={shares[_id] ?? ''}
          onChange={({ target }) => setShares({ ...shares, [_id]: target.value })}
        />
      ))}
      <TextField label={balancesText('transfer.reference')} {...form.field('reference')} />
    </FormDialog>
  );
}
