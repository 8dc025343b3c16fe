import type { Values } from '@porunai/domain/i18n/template';
import type { CellLocation, Located } from '../parsed-file';
import { isDash, isErrorText, unescapeCell } from '../../cell-formats/escaping';
import { textOf, type Cell, type GridRow } from '../files/grid';
import type { DecimalSign } from '../cells/numbers';
import { excerpt, CellError, issueMessage, type IssueKey, type IssueLog } from '../issues';
import type { Column } from './table';

/** A filled cell, as what reads it sees it. */
export interface FilledCell {
  text: string;
  /** Where the workbook holds a true number. */
  number?: number;
  decimalSign: DecimalSign;
  /** In the shop's own export, whose text is to be taken just as it stands. */
  isExact: boolean;
  warn(key: IssueKey, values?: Values): void;
  warnOnce(key: IssueKey, values?: Values): void;
}

/** Gives a cell's value or throws a `CellError`. With undefined, the cell says nothing. */
export type CellReader<Value> = (cell: FilledCell) => Value | undefined;

export interface Row {
  number: number;
  /** Whether any of its cells has had a problem. */
  isRefused: boolean;
  text(column: Column | undefined): string;
  /** A cell that can't be read refuses the row. With `excuse`, it only gives that warning, which quotes its {cause}. */
  read<Value>(
    column: Column | undefined,
    reader: CellReader<Value>,
    excuse?: IssueKey,
  ): Located<Value> | undefined;
  refuse(column: Column | undefined, key: IssueKey, values?: Values): void;
  warn(column: Column | undefined, key: IssueKey, values?: Values): void;
  warnOnce(column: Column | undefined, key: IssueKey, values?: Values): void;
}

/** Tamil saved as Windows-1252 becomes question marks. UTF-8 opened as it, and saved again, becomes à®. */
const LOST_LETTERS = /^\?\?|[\s(/]\?{3}(\?|[\s,]+\?|\))|\ufffd|à[®¯]/;

function assertReadable(cell: Cell | undefined): void {
  if (typeof cell === 'object') throw new CellError(cell.issue);
  if (typeof cell !== 'string') return;
  if (isErrorText(cell)) throw new CellError('errorCell');
  if (LOST_LETTERS.test(cell)) throw new CellError('lostLetters');
}

export function rowOf({ number, cells }: GridRow, issues: IssueLog, isExact: boolean): Row {
  const parsed = (
    column: Column | undefined,
    key: IssueKey,
    values?: Values,
  ): [CellLocation, IssueKey, Values] => [
    { row: number, column: column?.name ?? '' },
    key,
    { cell: excerpt(row.text(column)), ...values },
  ];
  const row: Row = {
    number,
    isRefused: false,
    text(column) {
      const text = column ? textOf(cells[column.index]) : '';
      return isDash(text) ? '' : unescapeCell(text);
    },
    read(column, reader, excuse) {
      const text = row.text(column);
      if (!column || !text) return undefined;
      const cell = cells[column.index];
      try {
        assertReadable(cell);
        const value = reader({
          text,
          number: typeof cell === 'number' ? cell : undefined,
          decimalSign: column.decimalSign,
          isExact,
          warn: (key, values) => row.warn(column, key, values),
          warnOnce: (key, values) => row.warnOnce(column, key, values),
        });
        return value === undefined ? undefined : { value, row: number, column: column.name };
      } catch (error) {
        if (!(error instanceof CellError)) throw error;
        const cause = issueMessage(error.key, { cell: excerpt(text), ...error.values });
        if (excuse) row.warn(column, excuse, { cause });
        else row.refuse(column, error.key, error.values);
        return undefined;
      }
    },
    refuse(...what) {
      row.isRefused = true;
      issues.problem(...parsed(...what));
    },
    warn: (...what) => issues.warning(...parsed(...what)),
    warnOnce: (...what) => issues.warningOnce(...parsed(...what)),
  };
  return row;
}
