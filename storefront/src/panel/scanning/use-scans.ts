import { useEffect, useRef, useState } from 'react';
import { asCallError, type CallError } from '../../api/client';
import { allowSound, play } from './sounds';

const RETRY_MS = 1500;

export interface Scans {
  /** Runs some work after all that came before it, and again until the shop answers. So it must be safe to repeat. */
  add(work: () => Promise<unknown>): void;
  /** No later scan takes it away, since the person may not have looked up yet. */
  refusal: CallError | undefined;
  dismiss(): void;
  isBusy: boolean;
  isOffline: boolean;
}

/** The call may or may not have taken effect, and is worth making again. */
export function isUnanswered(error: CallError | undefined): boolean {
  return error?.status === 0 || error?.status === 503;
}

/** A scanner reads faster than answers come, and whoever holds it is not looking at the screen. */
export function useScans(): Scans {
  const last = useRef(Promise.resolve());
  const isShown = useRef(false);
  const [refusal, setRefusal] = useState<CallError>();
  const [waiting, setWaiting] = useState(0);
  const [isOffline, setOffline] = useState(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  async function run(work: () => Promise<unknown>): Promise<void> {
    const error = await work().then(() => undefined, asCallError);
    setOffline(isUnanswered(error));
    if (isUnanswered(error) && isShown.current) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      return run(work);
    }
    setWaiting((count) => count - 1);
    if (!error) return;
    setRefusal(error);
    play('refused');
  }

  function add(work: () => Promise<unknown>): void {
    allowSound();
    setWaiting((count) => count + 1);
    last.current = last.current.then(() => run(work));
  }
  return { add, refusal, dismiss: () => setRefusal(undefined), isOffline, isBusy: waiting > 0 };
}
