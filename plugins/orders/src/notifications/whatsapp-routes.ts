import type { Answer } from '@porunai/domain/api/contract';
import { can } from '@porunai/domain/staff/roles';
import { forbidden } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { stopConsents } from '@porunai/messages/service';
import { findOrder } from '../queries/orders';
import type { OrderRow } from '../tables';
import { agreeToWhatsApp, wantsWhatsApp, whatsAppPhoneOf } from './buyer-whatsapp';

async function stateOf(order: OrderRow): Promise<Answer<'GET /api/orders/:id/whatsapp'>> {
  return { isOn: await wantsWhatsApp(order), phone: whatsAppPhoneOf(order) };
}

export const whatsAppRoutes: Route[] = [
  route('GET /api/orders/:id/whatsapp', async ({ input, caller }) =>
    stateOf(await findOrder(input.id, caller)),
  ),

  route('POST /api/orders/:id/whatsapp', async ({ input, caller }) => {
    const order = await findOrder(input.id, caller);
    const { isOn, phone } = await stateOf(order);
    if (!phone) throw forbidden('order.noWhatsApp', 'NOT_OFFERED');
    if (!isOn) await agreeToWhatsApp(order, can(caller, 'orders.create') ? 'staff' : 'orderPage');
    return { isOn: true, phone };
  }),

  route('DELETE /api/orders/:id/whatsapp', async ({ input, caller }) => {
    const order = await findOrder(input.id, caller);
    await stopConsents({ order_number: order.number });
    return stateOf(order);
  }),
];
