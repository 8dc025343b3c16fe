import { Field } from '@strapi/design-system';
import { useDebounce } from '@strapi/strapi/admin';
import { useState, type ReactNode } from 'react';
import { useShopApi } from '../api/use-shop-api';
import { PackCombobox } from '../fields/pack-combobox';

interface Props {
  name: string;
  label: string;
  /** SKUs that are not offered. */
  taken: string[];
  disabled?: boolean;
  onPick(sku: string): void;
}

/** Finds a pack that can go in a box, and is empty again for the next. */
export function PackAdder({ name, label, taken, disabled, onPick }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const found = useShopApi('GET /api/packs', { q: useDebounce(typed, 150) }, { keepPreviousData: true });
  const packs = (found.data ?? []).filter(({ sku, isBox }) => !isBox && !taken.includes(sku));
  return (
    <Field.Root name={name} error={found.error?.message} hint="Type part of a product’s name.">
      <Field.Label>{label}</Field.Label>
      <PackCombobox
        {...{ disabled, onPick }}
        options={packs}
        sku=""
        text={typed}
        onType={(text = '') => setTyped(text)}
        noOptionsMessage="No other pack on sale has this name"
      />
      <Field.Hint />
      <Field.Error />
    </Field.Root>
  );
}
