import type { ReactNode } from 'react';
import { TextField } from '../../ui/forms/field';
import layout from '../../ui/forms/form-layout.module.css';
import type { FormState } from '../../ui/forms/use-form';
import { packsText } from './text';

export interface TypedDiscount {
  discount: string;
  discountReason: string;
}

/** With a percent sign it is a percentage, and otherwise rupees. */
export function discountOf({
  discount,
  discountReason: reason,
}: TypedDiscount): { amount?: string; percent?: string; reason: string } | undefined {
  if (!discount.trim()) return undefined;
  return discount.includes('%') ? { percent: discount, reason } : { amount: discount, reason };
}

interface Props {
  typed: TypedDiscount;
  form: Pick<FormState, 'errorOf'>;
  onChange(part: Partial<TypedDiscount>): void;
}

export function DiscountFields({ typed, form, onChange }: Props): ReactNode {
  return (
    <div className={layout.fields}>
      <TextField
        label={packsText('discount.label')}
        placeholder={packsText('discount.example')}
        value={typed.discount}
        error={form.errorOf('discount.amount', 'discount.percent')}
        onChange={({ target }) => onChange({ discount: target.value })}
      />
      <TextField
        label={packsText('discount.reason')}
        value={typed.discountReason}
        error={form.errorOf('discount.reason')}
        onChange={({ target }) => onChange({ discountReason: target.value })}
      />
    </div>
  );
}
