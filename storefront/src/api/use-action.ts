import { useState } from 'react';
import { asCallError, type CallError } from './client';

export interface Action {
  isBusy: boolean;
  error: CallError | null;
  run(work: () => Promise<unknown>): void;
  clearError(): void;
}

/** The state of something that a button does. */
export function useAction(): Action {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<CallError | null>(null);
  return {
    isBusy,
    error,
    run(work) {
      setBusy(true);
      setError(null);
      work()
        .catch((thrown: unknown) => setError(asCallError(thrown)))
        .finally(() => setBusy(false));
    },
    clearError: () => setError(null),
  };
}
