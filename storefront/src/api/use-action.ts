import { useState } from 'react';
import { trackAction } from '../browser/recent-action';
import { asCallError, type CallError } from './client';

export interface Action {
  isBusy: boolean;
  error: CallError | null;
  /** Does nothing while earlier work is under way, so a double click acts once. */
  run(work: () => Promise<unknown>): void;
  /** Starts even then. */
  runAnyway(work: () => Promise<unknown>): void;
  clearError(): void;
}

/** The state of something that a button does. */
export function useAction(): Action {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<CallError | null>(null);

  function runAnyway(work: () => Promise<unknown>): void {
    setBusy(true);
    setError(null);
    trackAction(
      work()
        .catch((thrown: unknown) => setError(asCallError(thrown)))
        .finally(() => setBusy(false)),
    );
  }
  return {
    isBusy,
    error,
    run: (work) => void (isBusy || runAnyway(work)),
    runAnyway,
    clearError: () => setError(null),
  };
}
