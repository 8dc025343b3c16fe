import { discounted } from '@porunai/domain/catalogue/deal';
import { formatRupees, toPaise, toRupees } from '@porunai/domain/money/paise';
import { Field, TextButton, TextInput } from '@strapi/design-system';
import { useField } from '@strapi/strapi/admin';
import type { ReactNode } from 'react';
import { useRow, type InputProps } from '../edit-view/form';
import { usePack } from './pack-input';
import { useNumberBox, type HeldNumber } from './typed-number';

/** Shows the computed price until one is typed over it. The form holds only a typed one. */
export function DealPriceInput({
  name,
  label,
  error,
  disabled,
  value,
  onChange,
}: InputProps<HeldNumber>): ReactNode {
  const pack = usePack(useRow<{ sku: string }>(name).sku);
  const percent = Number(useField('discountPercentage').value);

  const isTyped = (value ?? null) !== null;
  const computed = pack && percent > 0 ? toRupees(discounted(toPaise(pack.listPrice), percent)) : undefined;
  const usual = pack ? `Usually ${formatRupees(pack.listPrice)}. ` : '';
  const { box, fault } = useNumberBox(name, value, (typed) => onChange(name, typed), computed);

  return (
    <Field.Root
      name={name}
      error={fault ?? error}
      hint={usual + (isTyped ? 'You typed this price.' : 'It follows the discount until you type over it.')}
    >
      <Field.Label>{label}</Field.Label>
      <TextInput inputMode="decimal" autoComplete="off" disabled={disabled} {...box} />
      <Field.Hint />
      <Field.Error />
      {isTyped && computed !== undefined && (
        <div>
          <TextButton onClick={() => onChange(name, null)}>Use {formatRupees(computed)}</TextButton>
        </div>
      )}
    </Field.Root>
  );
}
