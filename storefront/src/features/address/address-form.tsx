import { useState, type ReactNode } from 'react';
import { TextField, type FieldProps } from '../../ui/forms/field';
import layout from '../../ui/forms/form-layout.module.css';
import { useForm } from '../../ui/forms/use-form';
import { addressFrom, withTyped, type AddressValues } from './address-values';
import { RegionFields } from './region-fields';
import { Form } from '../../ui/forms/form';
import { signInText } from '../../text/sign-in-text';

interface Props {
  from?: Parameters<typeof addressFrom>[0];
  /** Somebody else's address, for which the browser must not offer its owner's. */
  isAnothers?: boolean;
  save(address: AddressValues): Promise<unknown>;
}

export function AddressForm({ from = {}, isAnothers, save }: Props): ReactNode {
  const form = useForm();
  const [address, setAddress] = useState(() => addressFrom(from));
  const field = (name: keyof AddressValues): FieldProps => ({
    name,
    value: address[name],
    error: form.errorOf(name),
    onChange: ({ target: { value } }) => setAddress((old) => withTyped(old, name, value)),
    ...(isAnothers && { autoComplete: 'off' }),
  });

  return (
    <Form form={form} submitLabel={signInText('addresses.save')} onSubmit={() => save(address)}>
      <div className={layout.fields}>
        <TextField label={signInText('addresses.name')} autoComplete="name" autoFocus {...field('name')} />
        <TextField
          label={signInText('addresses.phone')}
          type="tel"
          autoComplete="tel-national"
          {...field('phone')}
        />
      </div>
      <div className={layout.fields}>
        <RegionFields field={field} onPlace={(place) => setAddress((old) => ({ ...old, ...place }))} />
      </div>
      <TextField label={signInText('addresses.street')} autoComplete="street-address" {...field('street')} />
    </Form>
  );
}
