import { useEffect, useRef, type FormEventHandler, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { useAction, type Action } from '../../api/use-action';
import { reveal } from '../feedback/reveal';
import { focusFirstError } from './field';

/** What the control of that name held when the form was submitted. */
export type ValueOf = (name: string) => string;

/** Gives the work that it started, or nothing if the form isn't ready to be sent. */
export type Submit = (valueOf: ValueOf) => Promise<unknown> | undefined;

export interface FormState extends Action {
  /** For the `<form>`, so that a refusal moves the focus to its first marked field. */
  ref: RefObject<HTMLFormElement | null>;
  /** The server's error for the first of these fields that has one. */
  errorOf(...paths: string[]): string | undefined;
  /** The props of a control that keeps its own value. */
  field(name: string): { name: string; error: string | undefined };
  handleSubmit(submit: Submit): FormEventHandler<HTMLFormElement>;
}

/** An error that belongs to no one field, such as a choice left unmade, is a notice. */
function showFirstError(form: HTMLFormElement): void {
  const notice = !focusFirstError(form) && form.querySelector<HTMLElement>('[role=alert]');
  if (notice) reveal(notice);
}

/** A form's submission, and the server's errors. Values that the browser checks itself go with `useFields`. */
export function useForm(): FormState {
  const action = useAction();
  const ref = useRef<HTMLFormElement>(null);
  const { error } = action;
  useEffect(() => {
    if (error && ref.current) focusFirstError(ref.current);
  }, [error]);

  const errorOf: FormState['errorOf'] = (...paths) =>
    paths.map((path) => error?.failure?.fields?.[path]).find(Boolean);

  return {
    ...action,
    ref,
    errorOf,
    field: (name) => ({ name, error: errorOf(name) }),
    handleSubmit: (submit) => (event) => {
      event.preventDefault();
      if (action.isBusy) return;
      const typed = new FormData(event.currentTarget);
      // The errors that `submit` marks must be on the page before one can take the focus.
      const work = flushSync(() => submit((name) => String(typed.get(name) ?? '')));
      if (work) action.run(() => work);
      else showFirstError(event.currentTarget);
    },
  };
}
