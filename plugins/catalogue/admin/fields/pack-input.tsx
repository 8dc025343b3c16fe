import { Field } from '@strapi/design-system';
import { useDebounce } from '@strapi/strapi/admin';
import { useState, type ReactNode } from 'react';
import { useRowTitle, type InputProps } from '../edit-view/form';
import { useShopApi } from '../api/use-shop-api';
import { PackCombobox, type Pack } from './pack-combobox';

/** Null when the catalogue no longer has it; undefined while that isn't known. */
export function usePack(sku: string | null | undefined): Pack | null | undefined {
  const { data } = useShopApi('GET /api/packs', sku ? { sku } : null);
  return data && (data[0] ?? null);
}

/** Picks a pack by its product's name. The form holds its SKU. */
export function PackInput({
  name,
  label,
  error,
  disabled,
  value: sku,
  onChange,
}: InputProps<string>): ReactNode {
  const [typed, setTyped] = useState<string>();
  const chosen = usePack(sku);
  const found = useShopApi(
    'GET /api/packs',
    { q: useDebounce(typed ?? '', 150) },
    { keepPreviousData: true },
  );
  useRowTitle(name, chosen?.name);

  const packs = found.data ?? [];
  const options =
    chosen && typed === undefined ? [chosen, ...packs.filter((pack) => pack.sku !== sku)] : packs;
  const hint = chosen === null ? 'This pack has left the catalogue.' : 'Type part of a product’s name.';

  return (
    <Field.Root name={name} error={error ?? found.error?.message} hint={hint}>
      <Field.Label>{label}</Field.Label>
      <PackCombobox
        {...{ disabled, options }}
        sku={sku ?? ''}
        text={typed ?? chosen?.name ?? ''}
        onType={setTyped}
        onPick={(picked) => {
          onChange(name, picked);
          // A typed price was for the pack before.
          if (sku) onChange(name.replace(/\w+$/, 'discountedPrice'), null);
        }}
        noOptionsMessage="No pack on sale has this name"
      />
      <Field.Hint />
      <Field.Error />
    </Field.Root>
  );
}
