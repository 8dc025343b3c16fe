import type { ImportReport, STOCK_CHOICES } from '@porunai/domain/api/catalogue/import';
import { MAX_IMPORT_BYTES } from '@porunai/domain/catalogue/import-fields';
import { useState } from 'react';
import { CallError, refusal } from '../../api/client';
import { upload } from '../../api/upload';
import { useAction } from '../../api/use-action';
import { importText } from './text';

interface Choices {
  /** Every field, with "" for those not to be read. Left out until the owner changes a column. */
  mapping?: Record<string, string>;
  sheet?: string;
  pricesInPaise: boolean;
  district: string;
  category: string;
  hsn: string;
  gstPercent: string;
  stock: (typeof STOCK_CHOICES)[number];
  pictures: File[];
  fetchPictures: boolean;
}

export interface ChoiceProps {
  choices: Choices;
  change(some: Partial<Choices>): void;
}

export interface Importing extends ChoiceProps {
  file?: File;
  report?: ImportReport;
  /** The report was made with other choices than the present ones. */
  isStale: boolean;
  work?: 'checking' | 'writing';
  error: CallError | null;
  choose(file: File): void;
  /** With some last changes to the choices. */
  check(some?: Partial<Choices>): void;
  write(skipProblems: boolean): void;
}

export const MAX_FILE_MB = MAX_IMPORT_BYTES / 1024 / 1024;

const FIRST_CHOICES: Choices = {
  ...{ district: '', category: '', hsn: '', gstPercent: '' },
  ...{ pricesInPaise: false, stock: 'changed', pictures: [], fetchPictures: false },
};

/** A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile. */
async function copyOf(file: File): Promise<File> {
  if (file.size > MAX_IMPORT_BYTES) throw refusal(importText('file.tooLarge', { megabytes: MAX_FILE_MB }));
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(refusal(importText('file.unopened'))));
  return new File([bytes], file.name);
}

/** One file's way from being chosen, through its previews, to its report. */
export function useImport(): Importing {
  const [file, setFile] = useState<File>();
  const [choices, setChoices] = useState(FIRST_CHOICES);
  const [answer, setAnswer] = useState<{ report: ImportReport; choices?: Choices }>();
  const [work, setWork] = useState<Importing['work']>();
  const { isBusy, error, run } = useAction();

  function start(kind: Importing['work'], job: () => Promise<void>): void {
    if (isBusy) return;
    setWork(kind);
    run(job);
  }

  async function preview(checked: File, made: Choices): Promise<void> {
    setChoices(made);
    const report = await upload('POST /api/products/import', { file: checked, ...made, dryRun: true });
    setAnswer({ report, choices: made });
  }

  return {
    ...{ file, choices, error, report: answer?.report },
    isStale: answer?.choices !== choices,
    work: isBusy ? work : undefined,
    change: (some) => setChoices((earlier) => ({ ...earlier, ...some })),
    choose: (chosen) =>
      start('checking', async () => {
        setAnswer(undefined);
        setFile(undefined);
        const copy = await copyOf(chosen);
        setFile(copy);
        // The same file, corrected, keeps its choices, unless they no longer fit it.
        const isAgain = copy.name === file?.name && answer?.report.outcome !== 'written';
        await preview(copy, isAgain ? choices : FIRST_CHOICES).catch((thrown: CallError) =>
          isAgain && thrown.status === 400 ? preview(copy, FIRST_CHOICES) : Promise.reject(thrown),
        );
      }),
    check: (some) => file && start('checking', () => preview(file, { ...choices, ...some })),
    write: (skipProblems) =>
      file &&
      start('writing', async () => {
        try {
          setAnswer({
            choices,
            report: await upload('POST /api/products/import', { file, ...choices, skipProblems }),
          });
        } catch (thrown) {
          // Some of it may be written, so the preview no longer holds.
          setAnswer(answer && { report: answer.report });
          throw thrown instanceof CallError && thrown.status === 0
            ? refusal(importText('work.cutOff'))
            : thrown;
        }
      }),
  };
}
