import type { ReactNode } from 'react';
import { SelectField } from '../../ui/forms/field';
import styles from './column-mapping.module.css';
import { panelText } from './text';

interface Props {
  columns: { heading: string; samples: string[] }[];
  fields: (readonly [field: string, name: string])[];
  /** A field → the heading of its column. */
  mapping: Partial<Record<string, string>>;
  /** It names every field, so that none is left to the headings. */
  onChange(mapping: Record<string, string>): void;
}

/** Each of a file's columns, with its first values, and the field that it holds. */
export function ColumnMapping({ columns, fields, mapping, onChange }: Props): ReactNode {
  function place(heading: string, chosen: string): void {
    const kept = (field: string): string => (mapping[field] === heading ? '' : (mapping[field] ?? ''));
    onChange(Object.fromEntries(fields.map(([field]) => [field, field === chosen ? heading : kept(field)])));
  }
  return (
    <div className={styles.columns}>
      {columns.map(({ heading, samples }) => (
        <SelectField
          key={heading}
          className={styles.column}
          label={heading}
          hint={samples.join(' · ') || panelText('columns.empty')}
          value={fields.find(([field]) => mapping[field] === heading)?.[0] ?? ''}
          options={[['', panelText('columns.none')], ...fields]}
          onChange={({ target }) => place(heading, target.value)}
        />
      ))}
    </div>
  );
}
