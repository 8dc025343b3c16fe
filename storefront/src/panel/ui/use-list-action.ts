import { useState, type ReactNode } from 'react';
import { asCallError } from '../../api/client';
import { useToast } from '../../ui/feedback/toast';
import { useToDo } from '../api/use-to-do';

export interface ListAction {
  toast: ReactNode;
  isBusy: boolean;
  /** `work` may give a message that says what it did. True when it went well. */
  run(work: () => Promise<string | undefined>): Promise<boolean>;
}

/** Something done on a list: it says how it went, and brings the list and the waiting counts up to date. */
export function useListAction(refresh: () => Promise<unknown>): ListAction {
  const [toast, showToast] = useToast(5);
  const [isBusy, setBusy] = useState(false);
  const toDo = useToDo();

  async function run(work: () => Promise<string | undefined>): Promise<boolean> {
    setBusy(true);
    try {
      const done = await work();
      if (done) showToast('success', done);
      return true;
    } catch (error) {
      showToast('error', asCallError(error).message);
      return false;
    } finally {
      await Promise.all([refresh(), toDo.mutate()]);
      setBusy(false);
    }
  }
  return { toast, isBusy, run };
}
