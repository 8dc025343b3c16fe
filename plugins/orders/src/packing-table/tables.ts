import { tableOf, type StoredTime } from '@porunai/kit/db/database';

/** Who has a parcel at the packing table. It is written only under the order's lock, and goes when the parcel leaves. */
export interface ClaimRow {
  parcel_id: string;
  order_id: string;
  packer_id: string;
  /** Null for the admin. */
  packer_name: string | null;
  /** JSON: a pair of SKU and count for each pack that has been checked. */
  checked: string;
  /** The Idempotency-Key of the latest check. A packer's checks come one at a time, so no earlier one is repeated. */
  last_key: string | null;
  touched_at: StoredTime;
  is_packed: boolean | number;
  /** The parcel's packs have changed since it was opened, or its order was cancelled. */
  is_stale: boolean | number;
}

export const NOTHING_CHECKED = '[]';

export const claims = tableOf<ClaimRow>('order_packing_claims');
