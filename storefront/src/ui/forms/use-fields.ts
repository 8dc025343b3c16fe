import type { Checked, FieldErrors } from '@porunai/domain/validation/fields';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { useState } from 'react';
import type { FieldProps } from './field';

interface Fields<Name> {
  /** Changing the control takes its error away. */
  field(name: Name): FieldProps;
  /** Shows the errors of a check in place of the earlier ones, and gives its value if it has none. */
  showErrors<Value>(checked: Checked<Value>): Value | null;
  /** Of these fields, or of all. */
  clearErrors(...names: Name[]): void;
}

/** Ties controls to values that the browser checks before they are sent. */
export function useFields<Name extends string>(
  values: Record<Name, string>,
  onChange: (name: Name, value: string) => void,
): Fields<Name> {
  const [errors, setErrors] = useState<FieldErrors>({});
  return {
    field: (name) => ({
      name,
      value: values[name],
      error: errors[name] && formatMessage(errors[name]),
      onChange({ target }) {
        setErrors(({ [name]: _, ...others }) => others);
        onChange(name, target.value);
      },
    }),
    showErrors(checked) {
      setErrors(checked.ok ? {} : checked.errors);
      return checked.ok ? checked.value : null;
    },
    clearErrors: (...names) =>
      setErrors((old) =>
        Object.fromEntries(
          Object.entries(old).filter(([name]) => names.length > 0 && !names.includes(name as Name)),
        ),
      ),
  };
}
