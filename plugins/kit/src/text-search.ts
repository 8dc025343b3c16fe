import { mobileNumber } from '@porunai/domain/phone';
import type { Knex } from 'knex';

/** A condition: one of these columns has the typed text, in any letter case. A phone number is found however it is spaced. */
export function anyContains(columns: string[], typed: string): Knex.QueryCallback {
  const text = mobileNumber(typed)?.slice(-10) ?? typed.toLowerCase();
  const pattern = `%${text.replace(/[!%_]/g, '!$&')}%`;
  return (query) => {
    for (const column of columns) void query.orWhereRaw("lower(??) like ? escape '!'", [column, pattern]);
  };
}
