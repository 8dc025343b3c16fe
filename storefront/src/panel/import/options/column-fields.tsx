import type { ImportReport } from '@porunai/domain/api/catalogue/import';
import { IMPORT_FIELDS, IMPORT_HEADINGS } from '@porunai/domain/catalogue/import-fields';
import type { ReactNode } from 'react';
import { SelectField } from '../../../ui/forms/field';
import { Checkbox } from '../../ui/checkbox';
import styles from '../import.module.css';
import { importText } from '../text';
import type { OptionProps } from '../use-import';

const OPTIONS: [string, string][] = [
  ['', importText('columns.none')],
  ...IMPORT_FIELDS.map((field): [string, string] => [field, IMPORT_HEADINGS[field]]),
];

/** A mapping that names every field, so that none is left to the headings. */
export function wholeMapping(mapping: Record<string, string>): Record<string, string> {
  return Object.fromEntries(IMPORT_FIELDS.map((field) => [field, mapping[field] ?? '']));
}

/** The mapping step: each of the file's columns, with its first values, and the field that it holds. */
export function ColumnFields({
  sheet,
  options,
  change,
}: OptionProps & Pick<ImportReport, 'sheet'>): ReactNode {
  const mapping = options.mapping ?? sheet.mapping;

  function place(heading: string, field: string): void {
    const others = Object.entries(mapping).filter(([, column]) => column !== heading);
    change({ mapping: wholeMapping({ ...Object.fromEntries(others), [field]: heading }) });
  }

  return (
    <div className="stack">
      <p className="quiet">{importText('columns.hint')}</p>
      <div className={styles.fields}>
        {sheet.columns.map(({ heading, samples }) => (
          <SelectField
            key={heading}
            className={styles.column}
            label={heading}
            hint={samples.join(' · ') || importText('columns.empty')}
            value={IMPORT_FIELDS.find((field) => mapping[field] === heading) ?? ''}
            options={OPTIONS}
            onChange={({ target }) => place(heading, target.value)}
          />
        ))}
      </div>
      <Checkbox checked={options.pricesInPaise} onChange={(pricesInPaise) => change({ pricesInPaise })}>
        {importText('columns.paise')}
      </Checkbox>
    </div>
  );
}
