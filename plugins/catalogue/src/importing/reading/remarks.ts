import { fill, type Values } from '@porunai/domain/i18n/template';
import { ApiError } from '@porunai/kit/http/errors';
import type { Place, Remark } from '../catalogue-file';
import { FILE_REFUSALS, REMARKS, SIZE_REFUSALS } from './sentences';

export type RemarkKey = keyof typeof REMARKS;

const MOST_QUOTED = 60;

/** As much of a cell as a message or a sample shows. */
export function excerpt(text: string): string {
  const signs = [...text.slice(0, 4 * MOST_QUOTED).replace(/\s+/g, ' ')];
  return signs.length > MOST_QUOTED ? `${signs.slice(0, MOST_QUOTED).join('')}…` : signs.join('');
}

export function listed(names: string[]): string {
  const shown = names.slice(0, 20).map((name) => `“${excerpt(name)}”`);
  return [...shown, ...(names.length > shown.length ? ['…'] : [])].join(', ');
}

/** Why nothing of a file can be read. */
export function refusedFile(
  key: keyof typeof SIZE_REFUSALS | keyof typeof FILE_REFUSALS,
  values?: Values,
): ApiError {
  const message = fill({ ...SIZE_REFUSALS, ...FILE_REFUSALS }[key], values);
  if (key in SIZE_REFUSALS) return new ApiError(413, 'TOO_LARGE', message);
  return new ApiError(400, key.startsWith('mapping') ? 'INVALID' : 'UNREADABLE_FILE', message);
}

/** Thrown by what reads a cell, and made a problem by the row, which knows where it is. */
export class Misread extends Error {
  constructor(
    readonly key: RemarkKey,
    readonly values: Values = {},
  ) {
    super(key);
  }
}

/** For trying a reading on text that needn't have one. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Misread) return undefined;
    throw error;
  }
}

export interface Remarks {
  problem(place: Place, key: RemarkKey, values?: Values): void;
  warning(place: Place, key: RemarkKey, values?: Values): void;
  /** For what may be true of every row: said at the first, with a count of the others. */
  warningOnce(place: Place, key: RemarkKey, values?: Values): void;
  all(): { problems: Remark[]; warnings: Remark[] };
}

function remarkAt({ row, column }: Place, key: RemarkKey, values?: Values): Remark {
  return { row, column, message: fill(REMARKS[key], values) };
}

export function newRemarks(): Remarks {
  const problems: Remark[] = [];
  const warnings: Remark[] = [];
  const repeated = new Map<RemarkKey, { first: Remark; count: number }>();
  const byRow = (a: Remark, b: Remark): number => a.row - b.row;
  return {
    problem: (...said) => problems.push(remarkAt(...said)),
    warning: (...said) => warnings.push(remarkAt(...said)),
    warningOnce(place, key, values) {
      const earlier = repeated.get(key);
      if (earlier) earlier.count += 1;
      else repeated.set(key, { first: remarkAt(place, key, values), count: 0 });
    },
    all() {
      const counted = [...repeated.values()].map(({ first, count }) =>
        count === 0 ? first : remarkAt(first, 'moreRows', { message: first.message, count }),
      );
      return { problems: problems.toSorted(byRow), warnings: [...warnings, ...counted].sort(byRow) };
    },
  };
}
