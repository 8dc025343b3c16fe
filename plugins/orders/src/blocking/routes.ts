import { buyerKeyOfAccount } from '@porunai/accounts/service';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError, notFound } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { asStaff } from '../lifecycle/history';
import { findOrder } from '../queries/orders';
import { setBlock } from './block-buyer';
import { buyerKeysOf, isBuyerBlocked } from './buyer-keys';

export const blockRoutes: Route[] = [
  route('PUT /api/admin/users/:id/block', async ({ input: { id, isBlocked }, caller }) => {
    const key = await buyerKeyOfAccount(id);
    if (!key) throw notFound('account.notFound');
    return setBlock({ keys: [key], id }, isBlocked, asStaff(caller));
  }),

  route('GET /api/orders/:id/buyer/block', async ({ input, caller }) => ({
    isBlocked: await isBuyerBlocked(await findOrder(input.id, caller)),
  })),

  route('PUT /api/orders/:id/buyer/block', async ({ input, caller }) => {
    const order = await findOrder(input.id, caller);
    const keys = await buyerKeysOf(order);
    if (keys.length === 0) throw new ApiError(409, 'NO_CONTACT', formatMessage('block.noContact'));
    const { account_id: id, buyer_phone: phone, buyer_email: email } = order;
    return setBlock({ keys, id, phone, email }, input.isBlocked, asStaff(caller));
  }),
];
