import type { ChangeEvent, ReactNode } from 'react';
import { withTyped, type AddressValues } from '../../../features/address/address-values';
import { RegionFields } from '../../../features/address/region-fields';
import { SelectField, TextArea, TextField, type FieldProps } from '../../../ui/forms/field';
import { Checkbox } from '../../ui/checkbox';
import { asDestination, BLANK, namesRecipient, withGift, type DeliveryAddress } from '../draft';
import styles from '../new-order.module.css';
import { newOrderText } from '../text';
import type { NewOrder } from '../use-new-order';
import type { KnownBuyer } from '../use-known-buyer';

interface Props {
  newOrder: NewOrder;
  known: KnownBuyer | undefined;
}

function inBrief({ name, street, district, postalCode }: DeliveryAddress): string {
  return [name, street, `${district} ${postalCode}`].filter(Boolean).join(', ');
}

function EarlierAddresses({ newOrder: { draft, change }, known }: Props): ReactNode {
  const buyer = { name: known?.buyer?.name ?? '', phone: draft.phone };
  const places = known?.addresses.map((address) => asDestination(address, buyer)) ?? [];
  if (places.length === 0) return null;
  return (
    <SelectField
      label={newOrderText('to.earlier')}
      value={places.findIndex((place) => JSON.stringify(place) === JSON.stringify(draft.to))}
      onChange={(event) =>
        change({ to: places[Number(event.target.value)] ?? BLANK.to, despiteLimits: false })
      }
      options={[
        ...places.map((place, at) => [String(at), inBrief(place)] as const),
        ['-1', newOrderText('to.other')],
      ]}
    />
  );
}

export function AddressFields({ newOrder, known }: Props): ReactNode {
  const { draft, change, form } = newOrder;
  // The browser would offer the admin's own address.
  const field = (part: keyof AddressValues): FieldProps & { autoComplete: string } => ({
    name: `to.${part}`,
    autoComplete: 'off',
    value: draft.to[part],
    error: form.errorOf(`shippingAddress.${part}`),
    onChange: ({ target }: ChangeEvent<{ value: string }>) =>
      change(({ to }) => ({ to: { ...to, ...withTyped(to, part, target.value) } })),
  });
  return (
    <>
      <Checkbox checked={draft.isGift} onChange={(checked) => change(withGift(draft, checked))}>
        {newOrderText('to.gift')}
      </Checkbox>
      {!draft.isGift && <EarlierAddresses {...{ newOrder, known }} />}
      {namesRecipient(draft) && (
        <div className={styles.fields}>
          <TextField label={newOrderText('to.name')} autoCapitalize="words" {...field('name')} />
          <TextField label={newOrderText('to.phone')} type="tel" {...field('phone')} />
        </div>
      )}
      <div className={styles.fields}>
        <RegionFields field={field} onPlace={(place) => change(({ to }) => ({ to: { ...to, ...place } }))} />
      </div>
      <TextField label={newOrderText('to.street')} {...field('street')} />
      {draft.isGift && (
        <TextArea label={newOrderText('to.giftNote')} rows={2} {...newOrder.field('giftNote', 'gift.note')} />
      )}
    </>
  );
}
