import { tableOf } from '@porunai/kit/db/database';

/**
 * Some packs that a parcel left with. `shipment` and `line` are positions within the order. The rows never change, and go
 * only if the parcel is moved back. A line whose packs were all loose has none.
 */
export interface ParcelBatchRow {
  id: number;
  order_id: string;
  shipment: number;
  line: number;
  sku: string;
  /** The batch's code, or null for loose stock. */
  batch: string | null;
  quantity: number;
}

export const parcelBatches = tableOf<ParcelBatchRow>('order_shipment_batches');
