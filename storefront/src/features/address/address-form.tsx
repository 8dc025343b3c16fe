import { useState, type ReactNode } from 'react';
import { TextField, type Control } from '../../ui/forms/field';
import { useForm } from '../../ui/forms/use-form';
import { placeFrom, withTyped, type Place } from './address-values';
import { RegionFields } from './region-fields';
import styles from './address-form.module.css';
import { Form } from '../../ui/forms/form';
import { words } from '../../text/sign-in-text';

interface Props {
  from?: Parameters<typeof placeFrom>[0];
  /** Somebody else's address, for which the browser must not offer its owner's. */
  isAnothers?: boolean;
  save(place: Place): Promise<unknown>;
}

export function AddressForm({ from = {}, isAnothers, save }: Props): ReactNode {
  const form = useForm();
  const [place, setPlace] = useState(() => placeFrom(from));
  const field = (name: keyof Place): Control => ({
    name,
    value: place[name],
    error: form.errorOf(name),
    onChange: ({ target: { value } }) => setPlace((old) => withTyped(old, name, value)),
    ...(isAnothers && { autoComplete: 'off' }),
  });

  return (
    <Form form={form} submitLabel={words('addresses.save')} onSubmit={() => save(place)}>
      <div className={styles.fields}>
        <TextField label={words('addresses.name')} autoComplete="name" autoFocus {...field('name')} />
        <TextField
          label={words('addresses.phone')}
          type="tel"
          autoComplete="tel-national"
          {...field('phone')}
        />
      </div>
      <TextField label={words('addresses.street')} autoComplete="street-address" {...field('street')} />
      <div className={styles.fields}>
        <RegionFields field={field} />
      </div>
    </Form>
  );
}
