import type { ReactNode } from 'react';
import styles from './checkbox.module.css';

interface Props {
  isOn: boolean;
  onChange(isOn: boolean): void;
  disabled?: boolean;
  children: ReactNode;
}

/** A checkbox with its label, large enough for a thumb. */
export function Tick({ isOn, onChange, disabled, children }: Props): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input
        type="checkbox"
        checked={isOn}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      {children}
    </label>
  );
}
