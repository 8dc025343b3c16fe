import type { Checked, FieldErrors } from '@porunai/domain/validation/fields';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { useState } from 'react';

interface Marks {
  errorOf(field: string): string | undefined;
  /** Marks the faults of a check in place of the earlier ones, and gives its value if it has none. */
  mark<Value>(checked: Checked<Value>): Value | null;
  /** Unmarks one field, or all. */
  forgive(field?: string): void;
}

export function useFaults(): Marks {
  const [faults, setFaults] = useState<FieldErrors>({});
  return {
    errorOf: (field) => faults[field] && formatMessage(faults[field]),
    mark(checked) {
      setFaults(checked.ok ? {} : checked.errors);
      return checked.ok ? checked.value : null;
    },
    forgive: (field) =>
      setFaults((all) => Object.fromEntries(Object.entries(all).filter(([name]) => field && name !== field))),
  };
}
