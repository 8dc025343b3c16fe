import * as z from 'zod';
import type { Calls } from '../call';
import { byId } from '../shapes';

const block = z.object({ isBlocked: z.boolean() });

/** Blocking also cancels the buyer's unpaid orders that the shop has not begun on. */
const setBlock = {
  access: 'staff',
  permission: 'customers.manage',
  input: byId.extend(block.shape),
  answer: block.extend({ cancelledOrders: z.number() }),
} as const;

export const blockCalls = {
  'PUT /api/admin/users/:id/block': {
    summary: 'Block or unblock a user',
    ...setBlock,
    permission: 'users.manage',
  },
  'GET /api/orders/:id/buyer/block': {
    summary: 'See whether an order’s buyer is blocked',
    access: 'staff',
    permission: 'customers.manage',
    input: byId,
    answer: block,
  },
  'PUT /api/orders/:id/buyer/block': { summary: 'Block or unblock an order’s buyer', ...setBlock },
} satisfies Calls;
