import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { time } from '@porunai/kit/db/migrations';
import type { Knex } from 'knex';

/** It names no account, since it must outlast one that is deleted and made again. */
interface BlockRow {
  buyer_key: string;
  created_at: StoredTime;
}

export const blocks = tableOf<BlockRow>('account_blocks');

export async function blockedBuyers({ schema }: Knex): Promise<void> {
  await schema.createTable('account_blocks', (table) => {
    table.text('buyer_key').primary();
    time(table, 'created_at').notNullable();
  });
}
