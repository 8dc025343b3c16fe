import type { ExportFormat } from '@porunai/domain/api/catalogue/export';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../../api/download';
import { useAction } from '../../api/use-action';
import { Button } from '../../ui/forms/button';
import { ErrorNotice } from '../../ui/feedback/notice';
import styles from './import.module.css';
import { importText } from './text';

const FORMATS: ExportFormat[] = ['xlsx', 'csv'];

export function ExportCard(): ReactNode {
  const { isBusy, error, run } = useAction();
  return (
    <section className="card stack">
      <h2>{importText('export.title')}</h2>
      <p className="quiet">{importText('export.about')}</p>
      <div className={styles.buttons}>
        {FORMATS.map((format) => (
          <Button
            key={format}
            variant="outline"
            aria-disabled={isBusy}
            onClick={() => run(() => download('GET /api/products/export', { format }))}
          >
            <Download size={18} />
            {importText(`export.${format}`)}
          </Button>
        ))}
      </div>
      {isBusy && <p role="status">{importText('export.making')}</p>}
      <ErrorNotice error={error} />
    </section>
  );
}
