import { environment } from '../config/environment';

/** SQL for India's date at a stored time, as 2026-12-31. */
export function indiaDaySql(column: string): string {
  return environment().databaseUrl
    ? `to_char(${column} at time zone 'UTC' + interval '330 minutes', 'YYYY-MM-DD')`
    : `date(${column} / 1000, 'unixepoch', '+330 minutes')`;
}
