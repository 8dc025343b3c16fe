import type { RemittanceReport } from '@porunai/domain/api/money/remittances';
import { MAX_IMPORT_BYTES } from '@porunai/domain/catalogue/import-fields';
import { REMITTANCE_FIELDS } from '@porunai/domain/money/remittances';
import { useState, type ReactNode } from 'react';
import { clientError } from '../../api/client';
import { upload } from '../../api/upload';
import { useAction } from '../../api/use-action';
import { ErrorNotice, Notice } from '../../ui/feedback/notice';
import { Button, ButtonLink } from '../../ui/forms/button';
import { SelectField, TextField } from '../../ui/forms/field';
import { today } from '../orders/dispatch-days';
import { ColumnMapping } from '../ui/column-mapping';
import { FileButton } from '../ui/file-button';
import { ImportReport } from './import-report';
import { remittancesText } from './text';

const FIELDS = REMITTANCE_FIELDS.map((field) => [field, remittancesText(`field.${field}`)] as const);

interface Reading {
  file: File;
  sheet?: string;
  mapping?: Record<string, string>;
}

function hasNews({ booked, toCheck }: RemittanceReport): boolean {
  return booked > 0 || toCheck.length > 0;
}

export function ImportCard({ onImported }: { onImported(): unknown }): ReactNode {
  // What is imported is always the reading whose report is on the screen.
  const [read, setRead] = useState<{ reading: Reading; report: RemittanceReport; isDone: boolean }>();
  const [receivedOn, setReceivedOn] = useState(today);
  const { isBusy, error, run } = useAction();

  async function preview(reading: Reading): Promise<void> {
    const report = await upload('POST /api/admin/remittances/import', { ...reading, dryRun: true });
    setRead({ reading, report, isDone: false });
  }
  async function choose(chosen: File): Promise<void> {
    setRead(undefined);
    if (chosen.size > MAX_IMPORT_BYTES)
      throw clientError(remittancesText('file.tooLarge', { megabytes: MAX_IMPORT_BYTES / 1024 / 1024 }));
    // A copy, in case the file is saved again meanwhile.
    await preview({ file: new File([await chosen.arrayBuffer()], chosen.name) });
  }
  async function apply(reading: Reading): Promise<void> {
    const report = await upload('POST /api/admin/remittances/import', { ...reading, receivedOn });
    setRead({ reading, report, isDone: true });
    await onImported();
  }

  function columns({ file, sheet: chosen }: Reading, { sheet }: RemittanceReport): ReactNode {
    return (
      <div className="stack" aria-busy={isBusy}>
        {sheet.names.length > 1 && (
          <SelectField
            label={remittancesText('file.sheet')}
            value={sheet.name}
            options={sheet.names.map((name) => [name, name])}
            onChange={({ target: { value } }) => run(() => preview({ file, sheet: value }))}
          />
        )}
        <h3>{remittancesText('file.columns')}</h3>
        <p className="quiet">{remittancesText('file.columnsHint')}</p>
        <ColumnMapping
          columns={sheet.columns}
          fields={FIELDS}
          mapping={sheet.mapping}
          onChange={(mapping) => run(() => preview({ file, sheet: chosen ?? sheet.name, mapping }))}
        />
      </div>
    );
  }

  const isReady = read && !read.isDone && !read.report.sheet.needsMapping;
  return (
    <section className="card stack">
      <h2>{remittancesText('file.title')}</h2>
      <p>{read?.reading.file.name ?? remittancesText('file.about')}</p>
      <div>
        <FileButton
          variant={read ? 'outline' : 'solid'}
          disabled={isBusy}
          onChoose={([file]) => file && run(() => choose(file))}
        >
          {remittancesText(read ? 'file.chooseAnother' : 'file.choose')}
        </FileButton>
      </div>
      {isBusy && !read && <Notice kind="info">{remittancesText('file.reading')}</Notice>}
      {read && !read.isDone && columns(read.reading, read.report)}
      {read && !read.report.sheet.needsMapping && <ImportReport report={read.report} isDone={read.isDone} />}
      <ErrorNotice error={error} />
      {isReady && !hasNews(read.report) && <p>{remittancesText('file.nothingNew')}</p>}
      {isReady && hasNews(read.report) && (
        <>
          <TextField
            type="date"
            label={remittancesText('file.receivedOn')}
            max={today()}
            value={receivedOn}
            onChange={({ target }) => setReceivedOn(target.value)}
          />
          <div>
            <Button aria-disabled={isBusy} onClick={() => run(() => apply(read.reading))}>
              {remittancesText(isBusy ? 'file.working' : 'file.import')}
            </Button>
          </div>
        </>
      )}
      {read?.isDone && read.report.toCheck.length > 0 && (
        <div>
          <ButtonLink to="/admin/money-to-check">{remittancesText('file.toCheck')}</ButtonLink>
        </div>
      )}
    </section>
  );
}
