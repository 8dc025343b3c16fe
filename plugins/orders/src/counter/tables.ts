import type { Paise } from '@porunai/domain/money/paise';
import type { TakingMethod } from '@porunai/domain/money/takings';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';

interface PersonsRow {
  id: number;
  /** India's day. */
  day: string;
  /** No foreign key, and the name itself: both outlast the account. The admin has no name. */
  person_id: string;
  person_name: string | null;
  created_at: StoredTime;
}

/** Money that passed through one person's hands. A refund is below zero. */
export interface TakingRow extends PersonsRow {
  order_id: string;
  method: TakingMethod;
  amount: Paise;
  /** The cash that the buyer handed over, where that was noted. */
  tendered: Paise | null;
}

/** A count of one person's cash. A row is never changed. */
export interface CloseRow extends PersonsRow {
  /** Their `Takings` at that moment, as JSON, and how many entries those had. */
  takings: string;
  entries: number;
  opening_float: Paise;
  counted: Paise;
  note: string;
  closed_by: string | null;
}

export const takings = tableOf<TakingRow>('order_takings');
export const closes = tableOf<CloseRow>('order_day_closes');
