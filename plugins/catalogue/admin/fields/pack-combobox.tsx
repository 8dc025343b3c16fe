import type { Answer } from '@porunai/domain/api/contract';
import { formatRupees } from '@porunai/domain/money/paise';
import { Combobox, ComboboxOption } from '@strapi/design-system';
import { useState, type ChangeEvent, type ReactNode } from 'react';

export type Pack = Answer<'GET /api/packs'>[number];

interface Props {
  options: Pack[];
  sku: string;
  text: string;
  noOptionsMessage: string;
  disabled?: boolean;
  /** It gives undefined once the typing has ended, with or without a pick. */
  onType(text: string | undefined): void;
  onPick(sku: string): void;
}

export function PackCombobox({
  options,
  sku,
  text,
  noOptionsMessage,
  disabled,
  onType,
  onPick,
}: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Combobox
      autocomplete="none"
      disabled={disabled}
      value={sku}
      textValue={text}
      open={isOpen}
      // By itself it opens on a key press, which neither pasting nor a phone's keyboard gives.
      onInputChange={({ target }: ChangeEvent<HTMLInputElement>) => {
        onType(target.value);
        setOpen(true);
      }}
      onOpenChange={(opens = false) => {
        setOpen(opens);
        if (!opens) onType(undefined);
      }}
      onChange={(picked?: string) => {
        onType(undefined);
        if (picked && picked !== sku) onPick(picked);
      }}
      noOptionsMessage={() => noOptionsMessage}
    >
      {options.map((pack) => (
        <ComboboxOption key={pack.sku} value={pack.sku} textValue={pack.name}>
          {pack.name} – {formatRupees(pack.listPrice)}
        </ComboboxOption>
      ))}
    </Combobox>
  );
}
