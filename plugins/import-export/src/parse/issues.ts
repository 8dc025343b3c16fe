import { fill, type Values } from '@porunai/domain/i18n/template';
import { ApiError } from '@porunai/kit/http/errors';
import type { CellLocation, Issue } from './parsed-file';
import { FILE_ERRORS, ISSUE_MESSAGES, SIZE_ERRORS } from './messages';

export type IssueKey = keyof typeof ISSUE_MESSAGES;

const MAX_QUOTED = 60;

/** As much of a cell as a message or a sample shows. */
export function excerpt(text: string): string {
  const signs = [...text.slice(0, 4 * MAX_QUOTED).replace(/\s+/g, ' ')];
  return signs.length > MAX_QUOTED ? `${signs.slice(0, MAX_QUOTED).join('')}…` : signs.join('');
}

export function listed(names: string[]): string {
  const shown = names.slice(0, 20).map((name) => `“${excerpt(name)}”`);
  return [...shown, ...(names.length > shown.length ? ['…'] : [])].join(', ');
}

/** Why nothing of a file can be read. */
export function fileError(
  key: keyof typeof SIZE_ERRORS | keyof typeof FILE_ERRORS,
  values?: Values,
): ApiError {
  const message = fill({ ...SIZE_ERRORS, ...FILE_ERRORS }[key], values);
  if (key in SIZE_ERRORS) return new ApiError(413, 'TOO_LARGE', message);
  return new ApiError(400, key.startsWith('mapping') ? 'INVALID' : 'UNREADABLE_FILE', message);
}

/** Thrown by what reads a cell, and made a problem by the row, which knows where it is. */
export class CellError extends Error {
  constructor(
    readonly key: IssueKey,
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
    if (error instanceof CellError) return undefined;
    throw error;
  }
}

export interface IssueLog {
  problem(place: CellLocation, key: IssueKey, values?: Values): void;
  warning(place: CellLocation, key: IssueKey, values?: Values): void;
  /** For what may be true of every row: said at the first, with a count of the others. */
  warningOnce(place: CellLocation, key: IssueKey, values?: Values): void;
  all(): { problems: Issue[]; warnings: Issue[] };
}

export function issueMessage(key: IssueKey, values?: Values): string {
  return fill(ISSUE_MESSAGES[key], values);
}

function issueAt({ row, column }: CellLocation, key: IssueKey, values?: Values): Issue {
  return { row, column, message: issueMessage(key, values) };
}

export function createIssueLog(): IssueLog {
  const problems: Issue[] = [];
  const warnings: Issue[] = [];
  const repeated = new Map<IssueKey, { first: Issue; count: number }>();
  const byRow = (a: Issue, b: Issue): number => a.row - b.row;
  return {
    problem: (...parsed) => problems.push(issueAt(...parsed)),
    warning: (...parsed) => warnings.push(issueAt(...parsed)),
    warningOnce(place, key, values) {
      const earlier = repeated.get(key);
      if (earlier) earlier.count += 1;
      else repeated.set(key, { first: issueAt(place, key, values), count: 0 });
    },
    all() {
      const counted = [...repeated.values()].map(({ first, count }) =>
        count === 0 ? first : issueAt(first, 'moreRows', { message: first.message, count }),
      );
      return { problems: problems.toSorted(byRow), warnings: [...warnings, ...counted].sort(byRow) };
    },
  };
}
