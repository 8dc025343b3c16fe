import { useEffect, useRef, type ReactNode } from 'react';
import type { CallError } from '../../api/client';
import type { Action } from '../../api/use-action';
import { Button } from './button';
import { focusFault } from './field';
import { Notice } from '../feedback/notice';
import styles from './form.module.css';

export function faultOf({ error }: Action, field: string): string | undefined {
  return error?.failure?.fields?.[field];
}

interface FormProps {
  action: Action;
  submit: string;
  onSubmit(field: (name: string) => string): Promise<unknown>;
  /** The sentence for a failure, when it isn't the server's own. */
  explain?(error: CallError): string | undefined;
  children: ReactNode;
}

/** Fields, then what went wrong, then the button. A fault that has a field shows there, and takes the focus. */
export function Form({ action, submit, onSubmit, explain, children }: FormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const { error } = action;
  useEffect(() => {
    if (error && form.current) focusFault(form.current);
  }, [error]);

  return (
    <form
      ref={form}
      className="stack"
      noValidate
      onChange={action.clearError}
      onSubmit={(event) => {
        event.preventDefault();
        const typed = new FormData(event.currentTarget);
        if (!action.isBusy) action.run(() => onSubmit((name) => String(typed.get(name) ?? '')));
      }}
    >
      {children}
      {error && !error.failure?.fields && <Notice kind="error">{explain?.(error) ?? error.message}</Notice>}
      {/* Not `disabled`, which would drop the keyboard's focus. */}
      <Button type="submit" aria-disabled={action.isBusy} className={styles.submit}>
        {submit}
      </Button>
    </form>
  );
}
