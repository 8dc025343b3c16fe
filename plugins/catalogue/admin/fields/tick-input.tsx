import { Box, Checkbox, Field } from '@strapi/design-system';
import type { ReactNode } from 'react';
import type { InputProps } from '../edit-view/form';

/** A yes that most entries never give. Strapi's own switch would show a third state for those. */
export function TickInput({
  name,
  label,
  hint,
  error,
  disabled,
  value,
  onChange,
}: InputProps<boolean>): ReactNode {
  return (
    <Field.Root name={name} error={error} hint={hint}>
      <Box paddingTop={6} paddingBottom={3}>
        <Checkbox
          checked={Boolean(value)}
          disabled={disabled}
          onCheckedChange={(checked: boolean | string) => onChange(name, checked === true)}
        >
          {label}
        </Checkbox>
      </Box>
      <Field.Hint />
      <Field.Error />
    </Field.Root>
  );
}
