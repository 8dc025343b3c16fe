import type { ReactNode } from 'react';
import styles from './checkbox.module.css';

interface Props {
  checked: boolean;
  onChange(checked: boolean): void;
  disabled?: boolean;
  children: ReactNode;
}

/** A checkbox with its label, large enough for a thumb. */
export function Checkbox({ checked, onChange, disabled, children }: Props): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      {children}
    </label>
  );
}
