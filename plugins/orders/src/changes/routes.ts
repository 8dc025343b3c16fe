import type { Answer } from '@porunai/domain/api/contract';
import { route, type Caller, type Route } from '@porunai/kit/http/routes';
import { asStaff } from '../lifecycle/history';
import { keyedRequest } from '../lifecycle/idempotency';
import { linkTo } from '../queries/links';
import { findOrder } from '../queries/orders';
import { serveOrderOrOutline } from '../queries/outlines';
import { serveAsItWouldBe, serveOrder } from '../queries/views';
import { additionsPlanner } from '../recipients/additions';
import { correctBuyer } from './buyer';
import { changeItems, previewChange } from './change-items';
import { changePaymentTerms, correctAddress, saveNote } from './corrections';
import { changeDispatchDate } from './dispatch-date';
import { sendNewLink } from './link';
import { itemsPlanner, type ChangeRequest, type Planner } from './plan-change';

async function answerChange(
  {
    input,
    caller,
    header,
  }: { input: ChangeRequest; caller: Caller; header: Parameters<typeof keyedRequest>[0] },
  planner: Planner,
): Promise<Answer<'POST /api/orders/:id/changes'>> {
  if (!input.dryRun) {
    const order = await changeItems(input, planner, asStaff(caller), keyedRequest(header, 'change', input));
    return { order: await serveOrder(order, caller) };
  }
  const { after, stock } = await previewChange(await findOrder(input.id, caller), input, planner, caller);
  return {
    order: await serveAsItWouldBe(after, caller),
    stock: stock.map(({ sku, name, change, left }) => ({ sku, name, change, left })),
  };
}

export const changeRoutes: Route[] = [
  route('POST /api/orders/:id/changes', (request) => answerChange(request, itemsPlanner(request.input))),
  route('POST /api/orders/:id/parcels/:parcelId/changes', (request) =>
    answerChange(request, itemsPlanner(request.input)),
  ),
  route('POST /api/orders/:id/recipients', (request) =>
    answerChange(request, additionsPlanner(request.input)),
  ),

  route('PUT /api/orders/:id/buyer', async ({ input, caller }) => {
    const order = await correctBuyer(input, asStaff(caller));
    return { order: await serveOrder(order, caller), link: linkTo(order) };
  }),

  route('POST /api/orders/:id/link', async ({ input, caller }) => {
    const order = await sendNewLink(input.id, asStaff(caller));
    return { order: await serveOrder(order, caller), link: linkTo(order) };
  }),

  route('PUT /api/orders/:id/payment/terms', async ({ input, caller }) => ({
    order: await serveOrder(await changePaymentTerms(input, asStaff(caller)), caller),
  })),

  route('PUT /api/orders/:id/address', async ({ input, caller }) => ({
    order: await serveOrder(await correctAddress(input, asStaff(caller)), caller),
  })),

  route('PUT /api/orders/:id/dispatch-date', async ({ input, caller }) => ({
    order: await serveOrder(await changeDispatchDate(input, asStaff(caller)), caller),
  })),

  route('PUT /api/orders/:id/note', async ({ input, caller }) => ({
    order: await serveOrderOrOutline(await saveNote(input.id, input.note, asStaff(caller)), caller),
  })),
];
