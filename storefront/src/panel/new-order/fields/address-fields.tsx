import type { ChangeEvent, ReactNode } from 'react';
import { withTyped, type Place } from '../../../features/address/address-values';
import { RegionFields } from '../../../features/address/region-fields';
import { SelectField, TextArea, TextField, type Control } from '../../../ui/forms/field';
import { Tick } from '../../ui/checkbox';
import { asDestination, BLANK, namesRecipient, withGift, type To } from '../draft';
import styles from '../new-order.module.css';
import { takingText } from '../text';
import type { Entry } from '../use-new-order';
import type { Known } from '../use-known-buyer';

interface Props {
  entry: Entry;
  known: Known | undefined;
}

function inBrief({ name, street, district, postalCode }: To): string {
  return [name, street, `${district} ${postalCode}`].filter(Boolean).join(', ');
}

function EarlierAddresses({ entry: { draft, change }, known }: Props): ReactNode {
  const buyer = { name: known?.buyer?.name ?? '', phone: draft.phone };
  const places = known?.addresses.map((address) => asDestination(address, buyer)) ?? [];
  if (places.length === 0) return null;
  return (
    <SelectField
      label={takingText('to.earlier')}
      value={places.findIndex((place) => JSON.stringify(place) === JSON.stringify(draft.to))}
      onChange={(event) =>
        change({ to: places[Number(event.target.value)] ?? BLANK.to, despiteLimits: false })
      }
      options={[
        ...places.map((place, at) => [String(at), inBrief(place)] as const),
        ['-1', takingText('to.other')],
      ]}
    />
  );
}

export function AddressFields({ entry, known }: Props): ReactNode {
  const { draft, change, form } = entry;
  // The browser would offer the admin's own address.
  const field = (part: keyof Place): Control & { autoComplete: string } => ({
    name: `to.${part}`,
    autoComplete: 'off',
    value: draft.to[part],
    error: form.errorOf(`shippingAddress.${part}`),
    onChange: ({ target }: ChangeEvent<{ value: string }>) =>
      change(({ to }) => ({ to: { ...to, ...withTyped(to, part, target.value) } })),
  });
  return (
    <>
      <Tick isOn={draft.isGift} onChange={(isOn) => change(withGift(draft, isOn))}>
        {takingText('to.gift')}
      </Tick>
      {!draft.isGift && <EarlierAddresses {...{ entry, known }} />}
      {namesRecipient(draft) && (
        <div className={styles.fields}>
          <TextField label={takingText('to.name')} autoCapitalize="words" {...field('name')} />
          <TextField label={takingText('to.phone')} type="tel" {...field('phone')} />
        </div>
      )}
      <TextField label={takingText('to.street')} {...field('street')} />
      <div className={styles.fields}>
        <RegionFields field={field} />
      </div>
      {draft.isGift && (
        <TextArea label={takingText('to.giftNote')} rows={2} {...entry.field('giftNote', 'gift.note')} />
      )}
    </>
  );
}
