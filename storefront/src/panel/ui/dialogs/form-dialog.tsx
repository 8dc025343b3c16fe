import { useId, type ReactNode } from 'react';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import type { FormState, Submit } from '../../../ui/forms/use-form';
import { Dialog } from './dialog';

interface Props {
  title: string;
  form: FormState;
  submitLabel: string;
  /** False while there is nothing to send. */
  isReady?: boolean;
  onSubmit: Submit;
  onClose(): void;
  children: ReactNode;
}

/** A form whose button and refusal stay in view. A stray Enter in a field doesn't send it. */
export function FormDialog({
  title,
  form,
  submitLabel,
  isReady = true,
  onSubmit,
  onClose,
  children,
}: Props): ReactNode {
  const id = useId();
  const { ref, error, isBusy, clearError, handleSubmit } = form;
  const footer = (
    <>
      <ErrorNotice error={error} />
      <Button type="submit" form={id} disabled={!isReady} aria-disabled={isBusy}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog {...{ title, footer, onClose }}>
      <form
        {...{ id, ref }}
        className="stack"
        noValidate
        autoComplete="off"
        onKeyDown={(event) =>
          event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
        }
        onChange={clearError}
        onSubmit={handleSubmit(onSubmit)}
      >
        {children}
      </form>
    </Dialog>
  );
}
