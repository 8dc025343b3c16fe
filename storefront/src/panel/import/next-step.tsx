import type { ImportReport } from '@porunai/domain/api/catalogue/import';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/forms/button';
import { Checkbox } from '../ui/checkbox';
import { wholeMapping } from './options/column-fields';
import { isWritten, productsToWrite } from './report-card';
import { counted, importText } from './text';
import type { ImportState } from './use-import';

/** The next step. Only a preview that was made with the present choices can be imported. */
export function NextStep({
  report,
  options,
  isStale,
  check,
  write,
}: ImportState & { report: ImportReport }): ReactNode {
  const [skipped, setSkipped] = useState<ImportReport>();
  const { sheet, problemCount } = report;
  const count = productsToWrite(report);
  if (sheet.needsMapping)
    return (
      <Button onClick={() => check({ mapping: options.mapping ?? wholeMapping(sheet.mapping) })}>
        {importText('columns.done')}
      </Button>
    );
  if (isStale || report.outcome === 'stopped')
    return <Button onClick={() => check()}>{importText('preview.check')}</Button>;
  if (isWritten(report) || count === 0) return null;
  const skips = skipped === report;
  return (
    <>
      {problemCount > 0 && (
        <Checkbox checked={skips} onChange={(checked) => setSkipped(checked ? report : undefined)}>
          {importText('preview.skip')}
        </Checkbox>
      )}
      <Button disabled={problemCount > 0 && !skips} onClick={() => write(skips)}>
        {importText('preview.import', { products: counted(count, 'product') })}
      </Button>
    </>
  );
}
