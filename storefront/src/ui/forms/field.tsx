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

/** A label, a control, and its hint or error. The props that aren't about those go on to the control. */
function Field({
  label,
  hideLabel,
  hint,
  error,
  className = '',
  control,
  ...rest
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
        ...rest,
      })}
      {note && (
        <p id={`${id}-note`} className={error ? styles.error : styles.hint}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField(props: Labelled & ComponentProps<'input'>): ReactNode {
  return <Field {...props} control={(input) => <input {...input} />} />;
}

export function TextArea(props: Labelled & ComponentProps<'textarea'>): ReactNode {
  return <Field {...props} control={(area) => <textarea rows={3} {...area} />} />;
}

type SelectProps = ComponentProps<'select'> & { options: (readonly [value: string, text: string])[] };

export function SelectField({ options, ...props }: Labelled & SelectProps): ReactNode {
  const control = (select: ControlProps): ReactNode => (
    <select {...select}>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  return <Field {...props} control={control} />;
}

/** Moves the focus to the first field that has an error, and opens the section that hides it. False if none has. */
export function focusFirstError(form: HTMLElement): boolean {
  const field = form.querySelector<HTMLElement>('[aria-invalid="true"]');
  field?.closest('details')?.setAttribute('open', '');
  // The focus alone may leave its label and its error off the screen.
  field?.closest(`.${styles.field}`)?.scrollIntoView({ block: 'nearest' });
  field?.focus();
  return field !== null;
}
