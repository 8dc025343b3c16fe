import type { ImportReport } from '@porunai/domain/api/catalogue/import';
import { IMPORT_FIELDS, IMPORT_HEADINGS } from '@porunai/domain/catalogue/import-fields';
import type { ReactNode } from 'react';
import { Checkbox } from '../../ui/checkbox';
import { ColumnMapping } from '../../ui/column-mapping';
import { importText } from '../text';
import type { OptionProps } from '../use-import';

const FIELDS = IMPORT_FIELDS.map((field) => [field, IMPORT_HEADINGS[field]] as const);

/** A mapping that names every field, so that none is left to the headings. */
export function wholeMapping(mapping: Record<string, string>): Record<string, string> {
  return Object.fromEntries(IMPORT_FIELDS.map((field) => [field, mapping[field] ?? '']));
}

/** The mapping step. */
export function ColumnFields({
  sheet,
  options,
  change,
}: OptionProps & Pick<ImportReport, 'sheet'>): ReactNode {
  return (
    <div className="stack">
      <p className="quiet">{importText('columns.hint')}</p>
      <ColumnMapping
        columns={sheet.columns}
        fields={FIELDS}
        mapping={options.mapping ?? sheet.mapping}
        onChange={(mapping) => change({ mapping })}
      />
      <Checkbox checked={options.pricesInPaise} onChange={(pricesInPaise) => change({ pricesInPaise })}>
        {importText('columns.paise')}
      </Checkbox>
    </div>
  );
}
