import { environment } from '../config/environment';
import { redacted, secretsIn } from './redaction';

type Level = 'info' | 'warn' | 'error';

let requestId = (): string | undefined => undefined;

export function setRequestIdResolver(find: typeof requestId): void {
  requestId = find;
}

/** A line for programs to read, so only the JSON format has it. Its fields are written as they are. */
export function logEvent(level: Level, message: string, fields: object): void {
  if (environment().logFormat === 'json')
    console.log(JSON.stringify({ time: new Date().toISOString(), level, message, ...fields }));
}

/** Only the places in the code: the start of a stack repeats the message. */
function framesOf({ stack = '', message }: Error): string[] {
  const lines = stack.replace(message, '').split('\n');
  return lines.filter((line) => /^ +at .*(:\d+\)?|<anonymous>\))$/.test(line)).map((line) => line.trim());
}

/** Something that went wrong, with the id of the request that it went wrong in. `doing` is the shop's own words. */
export function logProblem(level: 'warn' | 'error', cause: unknown, doing?: string): void {
  const error = cause instanceof Error ? cause : undefined;
  const words = redacted(error?.message ?? String(cause), secretsIn(environment()));
  const message = [doing && `${doing} failed`, error?.name, words].filter(Boolean).join(': ');
  const stack = error && framesOf(error);
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  const id = requestId();
  if (environment().logFormat === 'json') return logEvent(level, message, { requestId: id, code, stack });
  const line = `[${new Date().toISOString()}] ${level}: ${message}${id ? ` (request ${id})` : ''}`;
  console.log([line, ...(stack ?? [])].join('\n    '));
}

/** A winston format that takes over Strapi's log, and leaves winston nothing to print. */
export const STRAPI_LOG_FORMAT = {
  transform(entry: { level: string; message: unknown }): false {
    // A format sees the entries of every level, whatever level is set.
    if (entry.level === 'error' || entry.level === 'warn')
      logProblem(entry.level, entry instanceof Error ? entry : entry.message);
    return false;
  },
};

/** The pool would say so at each try, many times a second. Whatever wanted the connection reports it too. */
const CONNECTION_ERROR = /^(Acquire c|C)onnection error/i;

export const KNEX_LOG = {
  warn(cause: unknown): void {
    if (!CONNECTION_ERROR.test(String(cause))) logProblem('warn', cause);
  },
  error: (cause: unknown): void => logProblem('error', cause),
};
