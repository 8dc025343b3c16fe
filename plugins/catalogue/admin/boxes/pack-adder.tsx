import { formatRupees } from '@porunai/domain/money/paise';
import { Combobox, ComboboxOption, Field } from '@strapi/design-system';
import { useDebounce } from '@strapi/strapi/admin';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { useShopApi } from '../api/use-shop-api';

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
  const [isOpen, setOpen] = useState(false);
  const found = useShopApi('GET /api/packs', { q: useDebounce(typed, 150) }, { keepPreviousData: true });
  const packs = (found.data ?? []).filter(({ sku, isBox }) => !isBox && !taken.includes(sku));
  return (
    <Field.Root name={name} error={found.error?.message} hint="Type part of a product’s name.">
      <Field.Label>{label}</Field.Label>
      <Combobox
        autocomplete="none"
        disabled={disabled}
        value=""
        textValue={typed}
        open={isOpen}
        // By itself it opens on a key press, which neither pasting nor a phone's keyboard gives.
        onInputChange={({ target }: ChangeEvent<HTMLInputElement>) => {
          setTyped(target.value);
          setOpen(true);
        }}
        onOpenChange={(opens = false) => {
          setOpen(opens);
          if (!opens) setTyped('');
        }}
        onChange={(sku?: string) => {
          setTyped('');
          if (sku) onPick(sku);
        }}
        noOptionsMessage={() => 'No other pack on sale has this name'}
      >
        {packs.map((pack) => (
          <ComboboxOption key={pack.sku} value={pack.sku} textValue={pack.name}>
            {pack.name} – {formatRupees(pack.listPrice)}
          </ComboboxOption>
        ))}
      </Combobox>
      <Field.Hint />
      <Field.Error />
    </Field.Root>
  );
}
