import { route, type Route } from '@porunai/kit/http/routes';
import { idempotencyKeyIn } from '../lifecycle/idempotency';
import { checkPack } from './checks';
import { openParcel, releaseParcel } from './claims';
import { staleClaims } from './follow-order';

const MOST_LISTED = 100;

export const packingTableRoutes: Route[] = [
  route('POST /api/packing/open', ({ input, caller }) => openParcel(input, caller)),

  route('POST /api/packing/parcels/:id/check', async ({ input, caller, header }) => ({
    parcel: await checkPack(input, caller, idempotencyKeyIn(header)),
  })),

  route('POST /api/packing/parcels/:id/release', async ({ input, caller }) => {
    await releaseParcel(input.id, caller);
    return { success: true };
  }),

  route('GET /api/packing/changed', async () => {
    const rows: { parcel_id: string; recipient_name: string; status: string }[] = await staleClaims()
      .join('orders', 'orders.id', 'order_id')
      .orderBy('touched_at')
      .limit(MOST_LISTED)
      .select('parcel_id', 'recipient_name', 'status');
    return {
      parcels: rows.map((row) => ({
        _id: row.parcel_id,
        recipient: row.recipient_name,
        isCancelled: row.status === 'cancelled',
      })),
    };
  }),
];
