import { discounted } from '@porunai/domain/catalogue/deal';
import { formatRupees, toPaise, toRupees } from '@porunai/domain/money/paise';
import { Field, TextButton, TextInput } from '@strapi/design-system';
import { useField } from '@strapi/strapi/admin';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { useRow, type InputProps } from '../edit-view/form';
import { usePack } from './pack-input';

/** Shows the computed price until one is typed over it. The form holds only a typed one. */
export function DealPriceInput({
  name,
  label,
  error,
  disabled,
  value,
  onChange,
}: InputProps<number>): ReactNode {
  const pack = usePack(useRow<{ sku: string }>(name).sku);
  const percent = Number(useField('discountPercentage').value);
  // While the box has the focus it shows what was typed, which may be "" or "12." on the way to a price.
  const [text, setText] = useState<string>();

  const isTyped = typeof value === 'number';
  const computed = pack && percent > 0 ? toRupees(discounted(toPaise(pack.listPrice), percent)) : undefined;
  const usual = pack ? `Usually ${formatRupees(pack.listPrice)}. ` : '';

  function type({ target }: ChangeEvent<HTMLInputElement>): void {
    const typed = target.value.replace(/[₹,\s]/g, '');
    if (!/^\d{0,9}(\.\d*)?$/.test(typed)) return;
    setText(typed);
    onChange(name, /\d/.test(typed) ? Number(typed) : null);
  }

  return (
    <Field.Root
      name={name}
      error={error}
      hint={usual + (isTyped ? 'You typed this price.' : 'It follows the discount until you type over it.')}
    >
      <Field.Label>{label}</Field.Label>
      <TextInput
        inputMode="decimal"
        disabled={disabled}
        value={text ?? String(value ?? computed ?? '')}
        onChange={type}
        onBlur={() => setText(undefined)}
      />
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
