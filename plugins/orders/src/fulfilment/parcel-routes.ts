import { sentParcels } from '@porunai/domain/orders/units';
import { notFound } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { asStaff } from '../lifecycle/history';
import { keyedRequest } from '../lifecycle/idempotency';
import { loadOrder } from '../lifecycle/load';
import { findOrder } from '../queries/orders';
import { serveOrderOrOutline } from '../queries/outlines';
import { serveOrder } from '../queries/views';
import { atAddressOf } from '../recipients/parts';
import { sentPacking, packingsOf } from './label-content';
import { labelsPdf } from './labels';
import { decideOnParcel, reportParcel, sendParcel, updateParcel } from './parcels';
import { blockerOf } from './selection';
import { setStatus } from './status';

export const parcelRoutes: Route[] = [
  route('PATCH /api/orders/:id/status', async ({ input, caller }) => ({
    order: await serveOrderOrOutline(await setStatus(input, asStaff(caller)), caller),
  })),

  route('POST /api/orders/:id/parcels', async ({ input, caller, header }) => ({
    order: await serveOrderOrOutline(
      await sendParcel(input, asStaff(caller), keyedRequest(header, 'parcel', input)),
      caller,
    ),
  })),

  route('PATCH /api/orders/:id/parcels/:parcelId', async ({ input, caller }) => ({
    order: await serveOrderOrOutline(await updateParcel(input, asStaff(caller)), caller),
  })),

  route('GET /api/orders/:id/parcels/:parcelId/label', async ({ input, caller }) => {
    const whole = await loadOrder(await findOrder(input.id, caller));
    const loaded = atAddressOf(whole, input.parcelId);
    const parcel = sentParcels(loaded.state).find(({ id }) => id === input.parcelId);
    // What was printed for the order is not this parcel's, so its slip is no reprint.
    const packing = parcel
      ? sentPacking({ ...loaded, order: { ...loaded.order, printed_at: null } }, parcel)
      : loaded !== whole && packingsOf(loaded).find(({ parcelId }) => parcelId === input.parcelId);
    if (!packing) throw notFound('parcel.unknown');
    const blocker = !parcel && blockerOf(whole.order, 'reprint');
    if (blocker) throw blocker;
    return { name: `label-${input.parcelId}`, type: 'pdf', bytes: await labelsPdf([packing]) };
  }),

  route('PUT /api/orders/:id/parcel', async ({ input, caller }) => ({
    order: await serveOrder(await reportParcel(input, asStaff(caller)), caller),
  })),

  route('POST /api/orders/:id/parcel/decision', async ({ input, caller, header }) => ({
    order: await serveOrder(
      await decideOnParcel(input, asStaff(caller), keyedRequest(header, 'decision', input)),
      caller,
    ),
  })),
];
