import { formatMessage } from '@porunai/domain/i18n/messages';
import { fullDiskMessage, isNoRoom } from '../disk/full-disk';
import { ApiError } from '../http/errors';

/** The network's, PostgreSQL's (lost, stopping, starting, full, read-only) and SQLite's (locked, or its disk). */
const CODES =
  /^(ECONN|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN|08...$|53...$|57P0.$|25P03$|25006$|SQLITE_(BUSY|FULL|IOERR))/;
/** The driver and its pool give these no code. */
const MESSAGES =
  /Connection terminated|is not queryable|timeout expired|Query read timeout|Timeout acquiring a connection/;

let isDown = false;

/** Whether a failure is of the database being out of reach, and not of what was asked of it. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error) || error instanceof ApiError) return false;
  return CODES.test((error as NodeJS.ErrnoException).code ?? '') || MESSAGES.test(error.message);
}

/** While it is, nothing queues up for it: calls are refused at once. */
export function isDatabaseDown(): boolean {
  return isDown;
}

export function setDatabaseDown(now: boolean): void {
  isDown = now;
}

export function unavailable(): ApiError {
  return new ApiError(503, 'UNAVAILABLE', formatMessage('request.unavailable'), { retryAfter: 5 });
}

export function diskFull(): ApiError {
  return new ApiError(503, 'DISK_FULL', formatMessage('request.diskFull'), { retryAfter: 60 });
}

/** What to answer for something thrown, unless it is a fault of the shop's own. */
export function apiErrorFor(error: unknown): ApiError | undefined {
  if (isNoRoom(error)) return diskFull();
  if (isOutage(error)) return fullDiskMessage() ? diskFull() : unavailable();
  return error instanceof ApiError ? error : undefined;
}
