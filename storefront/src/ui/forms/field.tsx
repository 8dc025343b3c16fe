import { useId, type ChangeEvent, type ComponentProps, type ReactNode } from 'react';
import styles from './field.module.css';

interface Labelled {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: string;
  error?: string;
  className?: string;
}

/** The props that tie a control to a field. */
export interface FieldProps {
  name: string;
  value: string;
  error: string | undefined;
  onChange(event: ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>): void;
}

interface ControlProps {
  id: string;
  className: string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

function Field({
  label,
  hideLabel,
  hint,
  error,
  className = '',
  control,
}: Labelled & { control(props: ControlProps): ReactNode }): ReactNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={`${styles.field} ${className}`}>
      <label htmlFor={id} className={hideLabel ? 'unseen' : styles.label}>
        {label}
      </label>
      {control({
        id,
        className: styles.control,
        'aria-invalid': Boolean(error),
        'aria-describedby': note && `${id}-note`,
      })}
      {note && (
        <p id={`${id}-note`} className={error ? styles.error : styles.hint}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...input
}: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <Field
      {...{ label, hideLabel, hint, error, className }}
      control={(props) => <input {...props} {...input} />}
    />
  );
}

export function TextArea({
  label,
  hint,
  error,
  className,
  ...area
}: Labelled & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field
      {...{ label, hint, error, className }}
      control={(props) => <textarea rows={3} {...props} {...area} />}
    />
  );
}

/** Moves the focus to the first field that has an error, and opens the section that hides it. */
export function focusFirstError(form: HTMLElement): void {
  const field = form.querySelector<HTMLElement>('[aria-invalid="true"]');
  field?.closest('details')?.setAttribute('open', '');
  field?.focus();
}

export function SelectField({
  label,
  hideLabel,
  hint,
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
  return <Field {...{ label, hideLabel, hint, error, className, control }} />;
}
