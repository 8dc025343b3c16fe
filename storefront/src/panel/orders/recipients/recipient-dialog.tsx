import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { address, type Address } from '@porunai/domain/delivery/address';
import { gift } from '@porunai/domain/orders/extras';
import { check } from '@porunai/domain/validation/fields';
import { addressFrom, withTyped, type AddressValues } from '../../../features/address/address-values';
import { RegionFields } from '../../../features/address/region-fields';
import { TextArea, TextField } from '../../../ui/forms/field';
import { useFields } from '../../../ui/forms/use-fields';
import { useForm } from '../../../ui/forms/use-form';
import { FormDialog } from '../../ui/dialogs/form-dialog';
import { manyText } from './text';
import layout from '../../../ui/forms/form-layout.module.css';

interface Props {
  from: { shippingAddress?: Partial<AddressValues>; giftNote?: string };
  save(corrected: { shippingAddress: Address; giftNote: string }): Promise<unknown>;
  onClose(): void;
  children?: ReactNode;
}

/** One recipient's address and note, in a list that is being entered or in an order. */
export function RecipientDialog({ from, save, onClose, children }: Props): ReactNode {
  const form = useForm();
  const [typed, setTyped] = useState(() => addressFrom(from.shippingAddress ?? {}));
  const [note, setNote] = useState(from.giftNote ?? '');
  const fields = useFields(typed, (part: keyof AddressValues, value) =>
    setTyped((old) => withTyped(old, part, value)),
  );
  const noteField = useFields({ note }, (_, value) => setNote(value));

  function submit(): Promise<void> | undefined {
    const shippingAddress = fields.showErrors(check(address, typed));
    const checked = noteField.showErrors(check(gift, { note }));
    return shippingAddress && checked
      ? save({ shippingAddress, giftNote: checked.note }).then(onClose)
      : undefined;
  }
  // React passes a dialog's events up to a form that it was opened from.
  const keep = (event: SyntheticEvent): void => event.stopPropagation();
  return (
    <div hidden onSubmit={keep} onKeyDown={keep}>
      <FormDialog
        {...{ form, onClose }}
        title={manyText('correct.title', { name: from.shippingAddress?.name ?? '' })}
        submitLabel={manyText('save')}
        onSubmit={submit}
      >
        {children}
        <div className={layout.fields}>
          <TextField label={manyText('name')} {...fields.field('name')} />
          <TextField label={manyText('phone')} type="tel" {...fields.field('phone')} />
          <RegionFields
            field={(part) => ({ ...fields.field(part), autoComplete: 'off' })}
            onPlace={(place) => setTyped((old) => ({ ...old, ...place }))}
          />
        </div>
        <TextField label={manyText('street')} {...fields.field('street')} />
        <TextArea label={manyText('note')} rows={2} {...noteField.field('note')} />
      </FormDialog>
    </div>
  );
}
