import { can } from '@porunai/domain/staff/roles';
import { consumeRateLimit, type RateLimit } from '@porunai/kit/http/rate-limits';
import { route, type Route } from '@porunai/kit/http/routes';
import { asStaff } from '../lifecycle/history';
import { keyedRequest } from '../lifecycle/idempotency';
import { loadOrder } from '../lifecycle/load';
import { findOrder } from '../queries/orders';
import { serveOrder } from '../queries/views';
import { cancelParcel, correctRecipient } from './changes';
import { readList } from './list';
import { assertHasRecipients } from './parts';
import { recipientsSheet } from './sheet';

const DOWNLOADS: RateLimit = { name: 'recipient downloads', limit: 120, perSeconds: 60 * 60 };

export const recipientRoutes: Route[] = [
  route('POST /api/admin/recipients/read', async ({ input: { file, text = '' } }) =>
    readList(file ? Buffer.from(await file.arrayBuffer()) : Buffer.from(text)),
  ),

  route('GET /api/orders/:id/recipients', async ({ input, caller }) => {
    const order = await findOrder(input.id, caller);
    assertHasRecipients(order);
    if (!can(caller, 'orders.read')) await consumeRateLimit(DOWNLOADS, caller.id);
    return {
      name: `recipients-${order.number}`,
      type: 'xlsx',
      bytes: await recipientsSheet(await loadOrder(order)),
    };
  }),

  route('PUT /api/orders/:id/parcels/:parcelId/recipient', async ({ input, caller, header }) => ({
    order: await serveOrder(
      await correctRecipient(input, asStaff(caller), keyedRequest(header, 'recipient', input)),
      caller,
    ),
  })),

  route('POST /api/orders/:id/parcels/:parcelId/cancel', async ({ input, caller, header }) => {
    await cancelParcel(input, asStaff(caller), keyedRequest(header, 'cancel parcel', input));
    return { order: await serveOrder(await findOrder(input.id, caller), caller) };
  }),
];
