import { useState, type ReactNode } from 'react';
import { asCallError } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { BookingDialog } from './booking-dialog';
import { PreparationDialog } from './preparation-dialog';
import type { Job, Report } from './report';
import { ReportDialog } from './report-dialog';
import { StatusDialog } from './status-dialog';
import { bulkText } from './text';
import { TrackingDialog } from './tracking-dialog';
import type { Selection } from '../list/use-selection';

type DialogName = 'prepare' | 'courier' | 'status' | 'track';

export interface BulkActions {
  isBusy: boolean;
  /** What last went well with this selection. */
  message: string | undefined;
  dialog: ReactNode;
  open(name: DialogName): void;
  run(job: Job): void;
}

/** Work on many orders. Plain success is a line in the bar, and anything more is a report that stays until it is read. */
export function useBulkActions(selection: Selection, refresh: () => Promise<unknown>): BulkActions {
  const [shown, show] = useState<DialogName | Report>();
  const { isBusy, run: start } = useAction();
  const [message, setMessage] = useState<{ text?: string; about: string }>();
  const about = selection.orders.map(({ _id }) => _id).join();

  async function finish(report: Report): Promise<void> {
    const { changed = [], isLastStep, error, leftOut, next } = report;
    if (isLastStep) selection.set(changed, false);
    else selection.update(changed);
    await refresh();
    setMessage({ text: report.success, about });
    show(isLastStep || error || next || leftOut.length > 0 || !about ? report : undefined);
  }

  function run(job: Job): void {
    const failed = (error: unknown): Report => ({
      error: bulkText('report.failed', { reason: asCallError(error).message }),
      leftOut: [],
      next: { text: bulkText('report.retry'), job },
    });
    start(() => job().catch(failed).then(finish));
  }

  const onClose = (): void => show(undefined);
  const { orders } = selection;
  const dialogs: Record<DialogName, ReactNode> = {
    prepare: <PreparationDialog {...{ orders, onClose }} />,
    courier: (
      <BookingDialog
        {...{ orders, onClose }}
        onChange={(changed) => {
          selection.update(changed);
          return refresh();
        }}
      />
    ),
    status: <StatusDialog {...{ orders, onClose, finish }} />,
    track: <TrackingDialog {...{ onClose, finish }} />,
  };
  return {
    isBusy,
    message: message?.about === about ? message.text : undefined,
    dialog:
      typeof shown === 'string'
        ? dialogs[shown]
        : shown && <ReportDialog report={shown} {...{ isBusy, run, onClose }} />,
    open: show,
    run,
  };
}
