/** A field's name in the schema, its label, and its help text. */
export type Field = [name: string, label: string, help?: string];

/** How the CMS shows one content type or component. A field that is in no row is hidden. */
export interface Layout {
  /** The field that names an entry, in headings and on a closed row. */
  title: string;
  /** The fields of a row share its width equally. */
  rows: Field[][];
  readOnly?: string[];
  list?: { columns: string[]; sortBy: string; order?: 'DESC' };
}
