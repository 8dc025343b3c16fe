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
    description:
      'A blocked buyer can’t order. Blocking also cancels their unpaid orders that the shop has not ' +
      'begun on.',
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
  'PUT /api/orders/:id/buyer/block': {
    summary: 'Block or unblock an order’s buyer',
    description: 'As `PUT /api/admin/users/{id}/block`, also for a buyer with no account.',
    refusals: ['409 NO_CONTACT'],
    ...setBlock,
  },
} satisfies Calls;
