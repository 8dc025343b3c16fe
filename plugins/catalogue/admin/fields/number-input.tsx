import { Field, TextInput } from '@strapi/design-system';
import { useField } from '@strapi/strapi/admin';
import type { ReactNode } from 'react';
import type { InputProps } from '../edit-view/form';
import { useNumberBox, type HeldNumber } from './typed-number';

export const NUMBER_TYPES = ['integer', 'float', 'decimal'];

/** Takes the place of Strapi's input for every number field. */
export function NumberInput({
  name,
  label,
  hint,
  disabled,
}: Pick<InputProps<number>, 'name' | 'label' | 'hint' | 'disabled'>): ReactNode {
  const { value, error, onChange } = useField<HeldNumber>(name);
  const { box, fault } = useNumberBox(name, value, (typed) => onChange(name, typed));
  return (
    <Field.Root name={name} error={fault ?? error} hint={hint}>
      <Field.Label>{label}</Field.Label>
      <TextInput inputMode="decimal" autoComplete="off" disabled={disabled} {...box} />
      <Field.Hint />
      <Field.Error />
    </Field.Root>
  );
}
