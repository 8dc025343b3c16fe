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
  'PUT /api/admin/users/:id/block': { ...setBlock, permission: 'users.manage' },
  'GET /api/orders/:id/buyer/block': {
    access: 'staff',
    permission: 'customers.manage',
    input: byId,
    answer: block,
  },
  'PUT /api/orders/:id/buyer/block': setBlock,
} satisfies Calls;
