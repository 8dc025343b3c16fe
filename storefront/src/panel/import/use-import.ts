import type { ImportReport } from '@porunai/domain/api/catalogue/import';
import type { ConflictSide, STOCK_CHOICES } from '@porunai/domain/catalogue/import-fields';
import { MAX_IMPORT_BYTES } from '@porunai/domain/catalogue/import-fields';
import { useState } from 'react';
import { CallError, clientError } from '../../api/client';
import { upload } from '../../api/upload';
import { useAction } from '../../api/use-action';
import { importText } from './text';

interface ImportOptions {
  /** Every field, with "" for those not to be read. Left out until the owner changes a column. */
  mapping?: Record<string, string>;
  sheet?: string;
  pricesInPaise: boolean;
  pricesBeforeGst: boolean;
  overwrite: boolean;
  answers: Record<string, ConflictSide>;
  district: string;
  category: string;
  hsn: string;
  gstPercent: string;
  stock: (typeof STOCK_CHOICES)[number];
  pictures: File[];
  fetchPictures: boolean;
}

export interface OptionProps {
  options: ImportOptions;
  change(some: Partial<ImportOptions>): void;
}

export interface ImportState extends OptionProps {
  file?: File;
  report?: ImportReport;
  /** The report was made with other choices than the present ones. */
  isStale: boolean;
  work?: 'checking' | 'writing';
  error: CallError | null;
  choose(file: File): void;
  /** With some last changes to the choices. */
  check(some?: Partial<ImportOptions>): void;
  write(skipProblems: boolean): void;
}

export const MAX_FILE_MB = MAX_IMPORT_BYTES / 1024 / 1024;

const DEFAULT_OPTIONS: ImportOptions = {
  ...{ district: '', category: '', hsn: '', gstPercent: '' },
  ...{ pricesInPaise: false, stock: 'changed', pictures: [], fetchPictures: false },
  ...{ pricesBeforeGst: false, overwrite: false, answers: {} },
};

/** A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile. */
async function copyOf(file: File): Promise<File> {
  if (file.size > MAX_IMPORT_BYTES)
    throw clientError(importText('file.tooLarge', { megabytes: MAX_FILE_MB }));
  const bytes = await file
    .arrayBuffer()
    .catch(() => Promise.reject(clientError(importText('file.unopened'))));
  return new File([bytes], file.name);
}

/** One file's way from being chosen, through its previews, to its report. */
export function useImport(): ImportState {
  const [file, setFile] = useState<File>();
  const [options, setOptions] = useState(DEFAULT_OPTIONS);
  const [answer, setAnswer] = useState<{ report: ImportReport; options?: ImportOptions }>();
  const [work, setWork] = useState<ImportState['work']>();
  const { isBusy, error, run } = useAction();

  function start(kind: ImportState['work'], job: () => Promise<void>): void {
    if (isBusy) return;
    setWork(kind);
    run(job);
  }

  async function preview(checked: File, made: ImportOptions): Promise<void> {
    setOptions(made);
    const report = await upload('POST /api/products/import', { file: checked, ...made, dryRun: true });
    setAnswer({ report, options: made });
  }

  return {
    ...{ file, options, error, report: answer?.report },
    isStale: answer?.options !== options,
    work: isBusy ? work : undefined,
    change: (some) => setOptions((earlier) => ({ ...earlier, ...some })),
    choose: (chosen) =>
      start('checking', async () => {
        setAnswer(undefined);
        setFile(undefined);
        const copy = await copyOf(chosen);
        setFile(copy);
        // The same file, corrected, keeps its choices, unless they no longer fit it.
        const isAgain = copy.name === file?.name && answer?.report.outcome !== 'written';
        await preview(copy, isAgain ? { ...options, overwrite: false } : DEFAULT_OPTIONS).catch(
          (thrown: CallError) =>
            isAgain && thrown.status === 400 ? preview(copy, DEFAULT_OPTIONS) : Promise.reject(thrown),
        );
      }),
    check: (some) => file && start('checking', () => preview(file, { ...options, ...some })),
    write: (skipProblems) =>
      file &&
      start('writing', async () => {
        try {
          setAnswer({
            options,
            report: await upload('POST /api/products/import', { file, ...options, skipProblems }),
          });
        } catch (thrown) {
          // Some of it may be written, so the preview no longer holds.
          setAnswer(answer && { report: answer.report });
          throw thrown instanceof CallError && thrown.status === 0
            ? clientError(importText('work.cutOff'))
            : thrown;
        }
      }),
  };
}
