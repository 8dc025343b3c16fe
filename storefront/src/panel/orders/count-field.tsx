import type { ReactNode } from 'react';
import { SelectField } from '../../ui/forms/field';
import styles from './orders-page.module.css';
import { ordersText } from './text';

interface Props {
  label: string;
  value: number;
  most: number;
  onChange(count: number): void;
}

/** How many of a line's packs, from none to all. */
export function CountField({ label, value, most, onChange }: Props): ReactNode {
  return (
    <SelectField
      {...{ label, value }}
      className={styles.count}
      options={Array.from({ length: most + 1 }, (_, count) => [
        String(count),
        String(count || ordersText('none')),
      ])}
      onChange={({ target }) => onChange(Number(target.value))}
    />
  );
}
