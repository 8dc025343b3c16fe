import type { ReactNode } from 'react';
import type { CallError } from '../../api/client';
import { Button } from './button';
import { Notice } from '../feedback/notice';
import styles from './form.module.css';
import type { FormState, Submit } from './use-form';

interface FormProps {
  form: FormState;
  submitLabel: string;
  onSubmit: Submit;
  /** The message for a failure, when it isn't the server's own. */
  formatError?(error: CallError): string | undefined;
  children: ReactNode;
}

/** Fields, then what went wrong, then the button. An error that has a field shows there, and takes the focus. */
export function Form({ form, submitLabel, onSubmit, formatError, children }: FormProps): ReactNode {
  const { ref, error, isBusy, clearError, handleSubmit } = form;
  return (
    <form ref={ref} className="stack" noValidate onChange={clearError} onSubmit={handleSubmit(onSubmit)}>
      {children}
      {error && !error.failure?.fields && (
        <Notice kind="error">{formatError?.(error) ?? error.message}</Notice>
      )}
      {/* Not `disabled`, which would drop the keyboard's focus. */}
      <Button type="submit" aria-disabled={isBusy} className={styles.submit}>
        {submitLabel}
      </Button>
    </form>
  );
}
