import type { ImportReport } from '@porunai/domain/api/catalogue/import';
import { isWebShop } from '@porunai/domain/catalogue/import-fields';
import type { ReactNode } from 'react';
import { Disclosure } from '../../../ui/layout/disclosure';
import { Checkbox } from '../../ui/checkbox';
import { ColumnFields } from './column-fields';
import { DefaultFields, StockField } from './default-fields';
import styles from '../import.module.css';
import { PictureFields } from './picture-fields';
import { importText } from '../text';
import { useFocusOnChange } from '../use-focus-on-change';
import type { ImportState } from '../use-import';

/** All that the owner can say about a file. Until its columns are known, only those are asked for. */
export function OptionsCard({
  report,
  options,
  change,
  work,
  error,
}: ImportState & { report: ImportReport }): ReactNode {
  const { sheet, problems } = report;
  const props = { options, change };
  const card = useFocusOnChange(report);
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
      {!isWebShop(sheet.format) && (
        <Disclosure title={importText('columns.title')} isLazy>
          <ColumnFields sheet={sheet} {...props} />
        </Disclosure>
      )}
      <Disclosure title={importText('defaults.title')}>
        <DefaultFields errors={error?.failure?.fields} {...props} />
      </Disclosure>
      <Disclosure title={importText('pictures.title')}>
        <PictureFields {...props} />
      </Disclosure>
      {sheet.mapping.stock && (
        <Disclosure title={importText('stock.fold')}>
          <StockField {...props} />
        </Disclosure>
      )}
      {sheet.isOwnExport && (
        <Disclosure title={importText('overwrite.fold')}>
          <Checkbox checked={options.overwrite} onChange={(overwrite) => change({ overwrite })}>
            {importText('overwrite.label')}
          </Checkbox>
          <p className="quiet">{importText('overwrite.hint')}</p>
        </Disclosure>
      )}
    </fieldset>
  );
}
