import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './field.module.css';

interface Labelled {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  error?: string;
  className?: string;
}

interface ControlProps {
  id: string;
  className: string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

function Frame({
  label,
  hideLabel,
  error,
  className = '',
  control,
}: Labelled & { control(props: ControlProps): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={`${styles.field} ${className}`}>
      <label htmlFor={id} className={hideLabel ? 'unseen' : styles.label}>
        {label}
      </label>
      {control({
        id,
        className: styles.control,
        'aria-invalid': Boolean(error),
        'aria-describedby': error && `${id}-error`,
      })}
      {error && (
        <p id={`${id}-error`} className={styles.error}>
          {error}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  hideLabel,
  error,
  className,
  ...input
}: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <Frame {...{ label, hideLabel, error, className }} control={(props) => <input {...props} {...input} />} />
  );
}

export function SelectField({
  label,
  hideLabel,
  error,
  className,
  options,
  ...select
}: Labelled & ComponentProps<'select'> & { options: (readonly [value: string, text: string])[] }): ReactNode {
  const control = (props: ControlProps): ReactNode => (
    <select {...props} {...select}>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  return <Frame {...{ label, hideLabel, error, className, control }} />;
}
