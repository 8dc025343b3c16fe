import { useField, useForm } from '@strapi/strapi/admin';
import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';

/** What the CMS gives to the input of a custom field. */
export interface InputProps<Value> {
  /** Its path in the form, such as packs.0.stock. */
  name: string;
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  disabled?: boolean;
  value: Value | null | undefined;
  attribute: { options?: Record<string, number | undefined> };
  onChange(name: string, value: Value | null): void;
}

function rowPath(name: string): string {
  return name.replace(/\.\w+$/, '');
}

/** The row of a repeated component that a field is in. */
export function useRow<Row>(name: string): Partial<Row> {
  return useField<Row>(rowPath(name)).value ?? {};
}

/** Keeps the heading of a field's row in step while the row is edited. */
export function useRowTitle(name: string, title: string | undefined): void {
  const shown = useRow<{ title: string }>(name).title ?? '';
  const change = useForm('useRowTitle', (form) => form.onChange);
  useEffect(() => {
    if (title !== undefined && title !== shown) change(`${rowPath(name)}.title`, title);
  }, [change, name, shown, title]);
}

/** Whether the form makes a new entry. A duplicate's form holds the original's values, but is new too. */
export function useIsNew(): boolean {
  return /\/(create|clone\/\w+)\/?$/.test(useLocation().pathname);
}
