import type { Paise } from '@porunai/domain/money/paise';
import type { Adjustment } from '@porunai/domain/orders/step';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';

/** What altered a sale after its invoice fell due. Each gets a further invoice or a credit note. */
export interface AdjustmentRow {
  serial: number;
  id: string;
  order_id: string;
  kind: Adjustment['kind'];
  amount: Paise;
  reason: string;
  /** The money that went back with it, if any did. */
  refund_id: string | null;
  /** Its `Share`s, as JSON. */
  shares: string | null;
  created_at: StoredTime;
}

interface AdjustmentLineRow {
  id: number;
  adjustment_id: string;
  line: number;
  quantity: number;
  amount: Paise;
}

export const adjustments = tableOf<AdjustmentRow>('order_adjustments');
export const adjustmentLines = tableOf<AdjustmentLineRow>('order_adjustment_lines');
