import type { ImportReport } from '@porunai/domain/api/catalogue/import';
import type { ReactNode } from 'react';
import { Fold } from '../../../ui/layout/disclosure';
import { ColumnFields } from './column-fields';
import { DefaultFields, StockField } from './default-fields';
import styles from '../import.module.css';
import { PictureFields } from './picture-fields';
import { importText } from '../text';
import { useArrival } from '../use-focus-on-change';
import type { Importing } from '../use-import';

/** All that the owner can say about a file. Until its columns are known, only those are asked for. */
export function ChoicesCard({
  report,
  choices,
  change,
  work,
  error,
}: Importing & { report: ImportReport }): ReactNode {
  const { sheet, problems } = report;
  const props = { choices, change };
  const card = useArrival(report);
  if (sheet.needsMapping) {
    return (
      <section ref={card} tabIndex={-1} className="card stack">
        <h2>{importText('columns.ask')}</h2>
        <p>{problems[0]?.message}</p>
        <fieldset disabled={Boolean(work)}>
          <ColumnFields sheet={sheet} {...props} />
        </fieldset>
      </section>
    );
  }
  return (
    <fieldset className={`card ${styles.folds}`} disabled={Boolean(work)}>
      {!['shopify', 'woocommerce'].includes(sheet.format) && (
        <Fold title={importText('columns.title')} isLazy>
          <ColumnFields sheet={sheet} {...props} />
        </Fold>
      )}
      <Fold title={importText('defaults.title')}>
        <DefaultFields faults={error?.failure?.fields} {...props} />
      </Fold>
      <Fold title={importText('pictures.title')}>
        <PictureFields {...props} />
      </Fold>
      {sheet.mapping.stock && (
        <Fold title={importText('stock.fold')}>
          <StockField {...props} />
        </Fold>
      )}
    </fieldset>
  );
}
