import type { ImportConflict } from '@porunai/domain/api/catalogue/import';
import { IMPORT_HEADINGS, type ImportField } from '@porunai/domain/catalogue/import-fields';
import { packLabel, packName, type PackSize } from '@porunai/domain/catalogue/pack';
import { formatPaise } from '@porunai/domain/money/paise';
import { issueAt } from '../import/messages';
import type { CellLocation, Issue } from '../parse/parsed-file';
import { shown } from '../plan/field-values';
import type { Values } from './cells';

export const DELETED = 'Deleted';

export type Conflict = ImportConflict & CellLocation;

function readable(field: ImportField, value: unknown): unknown {
  if (value === null || value === undefined) return '';
  if (field === 'price' || field === 'mrp') return formatPaise(Number(value));
  if (field === 'shippingGrams') return `${value} g`;
  return field === 'size' ? packLabel({ ...(value as PackSize), variant: null }) : value;
}

/** Both sides of a conflict, in words. */
export function inWords(
  fields: ImportField[],
  shop: Values,
  file: Values,
): Pick<ImportConflict, 'field' | 'shop' | 'file'> {
  const sides = fields.map((field) => shown(readable(field, shop[field]), readable(field, file[field])));
  return {
    field: fields.map((field) => IMPORT_HEADINGS[field]).join(', '),
    shop: sides.map(({ from }) => from || 'nothing').join(' – '),
    file: sides.map(({ to }) => to || 'nothing').join(' – '),
  };
}

/** For one that nobody has answered. */
export function conflictWarning(conflict: Conflict): Issue {
  const { pack, shop, file } = conflict;
  const name = pack ? packName(conflict.name, pack) : conflict.name;
  return issueAt(conflict, shop === DELETED ? 'deletedSince' : 'conflict', { name, shop, file });
}
