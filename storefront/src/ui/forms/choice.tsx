import type { ComponentProps, ReactNode } from 'react';
import styles from './choice.module.css';

/** A row of tiles of which one is chosen. */
export function Choices({
  legend,
  hideLegend,
  disabled,
  children,
}: {
  legend: string;
  hideLegend?: boolean;
  disabled?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset disabled={disabled}>
      <legend className={hideLegend ? 'unseen' : styles.legend}>{legend}</legend>
      <div className={styles.row}>{children}</div>
    </fieldset>
  );
}

export function Choice({ children, ...radio }: ComponentProps<'input'>): ReactNode {
  return (
    <label className={styles.choice}>
      <input type="radio" {...radio} />
      {children}
    </label>
  );
}
