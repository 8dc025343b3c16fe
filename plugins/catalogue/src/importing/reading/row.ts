import type { Values } from '@porunai/domain/i18n/template';
import type { Place, Said } from '../catalogue-file';
import { isDash, isErrorText, unguarded } from '../text-guard';
import { textOf, type Cell, type GridRow } from './grid';
import type { DecimalSign } from './numbers';
import { excerpt, Misread, type RemarkKey, type Remarks } from './remarks';
import type { Column } from './table';

/** A filled cell, as what reads it sees it. */
export interface Typed {
  text: string;
  /** Where the workbook holds a true number. */
  number?: number;
  decimalSign: DecimalSign;
  /** In the shop's own export, whose text is to be taken just as it stands. */
  isExact: boolean;
  warn(key: RemarkKey, values?: Values): void;
  warnOnce(key: RemarkKey, values?: Values): void;
}

/** Gives a cell's value or throws a `Misread`. With undefined, the cell says nothing. */
export type CellReader<Value> = (cell: Typed) => Value | undefined;

export interface Row {
  number: number;
  /** Whether any of its cells has had a problem. */
  isRefused: boolean;
  text(column: Column | undefined): string;
  read<Value>(column: Column | undefined, reader: CellReader<Value>): Said<Value> | undefined;
  refuse(column: Column | undefined, key: RemarkKey, values?: Values): void;
  warn(column: Column | undefined, key: RemarkKey, values?: Values): void;
  warnOnce(column: Column | undefined, key: RemarkKey, values?: Values): void;
}

/** Tamil saved as Windows-1252 becomes question marks. UTF-8 opened as it, and saved again, becomes à®. */
const LOST_LETTERS = /^\?\?|[\s(/]\?{3}(\?|[\s,]+\?|\))|\ufffd|à[®¯]/;

function refuseSpoilt(cell: Cell | undefined): void {
  if (typeof cell === 'object') throw new Misread(cell.fault);
  if (typeof cell !== 'string') return;
  if (isErrorText(cell)) throw new Misread('errorCell');
  if (LOST_LETTERS.test(cell)) throw new Misread('lostLetters');
}

export function rowOf({ number, cells }: GridRow, remarks: Remarks, isExact: boolean): Row {
  const said = (column: Column | undefined, key: RemarkKey, values?: Values): [Place, RemarkKey, Values] => [
    { row: number, column: column?.name ?? '' },
    key,
    { cell: excerpt(row.text(column)), ...values },
  ];
  const row: Row = {
    number,
    isRefused: false,
    text(column) {
      const text = column ? textOf(cells[column.index]) : '';
      return isDash(text) ? '' : unguarded(text);
    },
    read(column, reader) {
      const text = row.text(column);
      if (!column || !text) return undefined;
      const cell = cells[column.index];
      try {
        refuseSpoilt(cell);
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
        if (!(error instanceof Misread)) throw error;
        row.refuse(column, error.key, error.values);
        return undefined;
      }
    },
    refuse(...what) {
      row.isRefused = true;
      remarks.problem(...said(...what));
    },
    warn: (...what) => remarks.warning(...said(...what)),
    warnOnce: (...what) => remarks.warningOnce(...said(...what)),
  };
  return row;
}
