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

/**
 * Whether the page makes a new entry of this type. A duplicate's form holds the original's values, but is new too.
 * The type matters because a new testimonial's page can open an existing product.
 */
export function useIsNew(type: string): boolean {
  return /\.(\w+)\/(?:create|clone\/\w+)\/?$/.exec(useLocation().pathname)?.[1] === type;
}
