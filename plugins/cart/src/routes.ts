import { formatMessage } from '@porunai/domain/i18n/messages';
import { notFound, ApiError } from '@porunai/kit/http/errors';
import { route, type Caller, type Route } from '@porunai/kit/http/routes';
import { addLine, cartOf, mergeLines, removeLines, setQuantity } from './cart';

function ownerOf({ userId }: { userId?: string }, caller: Caller): string {
  if (userId && userId !== caller.id) throw new ApiError(403, 'FORBIDDEN', formatMessage('cart.notYours'));
  return caller.id;
}

export const routes: Route[] = [
  route('GET /api/cart', ({ input, caller }) => cartOf(ownerOf(input, caller))),

  route('POST /api/cart', ({ input, caller }) => addLine(ownerOf(input, caller), input)),

  route('PUT /api/cart/:id', ({ input, caller }) =>
    setQuantity(ownerOf(input, caller), input.id, input.quantity),
  ),

  route('DELETE /api/cart/:id', async ({ input, caller }) => {
    if (!(await removeLines(ownerOf(input, caller), [input.id]))) throw notFound('cart.noLine');
    return { success: true, message: formatMessage('cart.removed') };
  }),

  route('DELETE /api/cart', async ({ input, caller }) => {
    await removeLines(ownerOf(input, caller), input.skus);
    return { success: true, message: formatMessage('cart.cleared') };
  }),

  route('POST /api/cart/merge', ({ input, caller }) => mergeLines(ownerOf(input, caller), input.items)),
];
