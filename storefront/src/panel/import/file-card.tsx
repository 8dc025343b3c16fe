import type { ImportReport } from '@porunai/domain/api/catalogue/import';
import { FORMAT_NAMES } from '@porunai/domain/catalogue/import-fields';
import { FileSpreadsheet, Upload } from 'lucide-react';
import type { DragEvent, ReactNode } from 'react';
import { SelectField } from '../../ui/forms/field';
import { FileButton } from '../ui/file-button';
import styles from './import.module.css';
import { importText } from './text';
import { MAX_FILE_MB, type ImportState } from './use-import';

function readAs({ format, isOwnExport }: ImportReport['sheet']): string {
  if (format === 'unknown') return importText('format.unknown');
  return isOwnExport
    ? importText('format.own')
    : importText('format.known', { format: FORMAT_NAMES[format] });
}

export function FileCard({ file, report, work, choose, check }: ImportState): ReactNode {
  const sheets = report?.sheet.names ?? [];

  function drop(event: DragEvent): void {
    event.preventDefault();
    const [dropped] = event.dataTransfer.files;
    if (dropped) choose(dropped);
  }

  return (
    <section className="card stack" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <h2>{importText('file.title')}</h2>
      {file ? (
        <div className={styles.file}>
          <FileSpreadsheet size={28} />
          <p>
            <strong>{file.name}</strong>
            {report && <span className="quiet">{readAs(report.sheet)}</span>}
          </p>
        </div>
      ) : (
        <p className="quiet">{importText('file.about')}</p>
      )}
      {sheets.length > 1 && (
        <SelectField
          label={importText('file.sheet')}
          value={report?.sheet.name}
          options={sheets.map((name) => [name, name])}
          disabled={Boolean(work)}
          onChange={({ target }) => check({ sheet: target.value, mapping: undefined })}
        />
      )}
      <div className={styles.buttons}>
        <FileButton
          variant={file ? 'outline' : 'solid'}
          disabled={Boolean(work)}
          onChoose={([chosen]) => chosen && choose(chosen)}
        >
          <Upload size={18} />
          {importText(file ? 'file.another' : 'file.choose')}
        </FileButton>
        <small className="quiet">{importText('file.kinds', { megabytes: MAX_FILE_MB })}</small>
      </div>
    </section>
  );
}
