import * as z from 'zod';
import { address } from '../../delivery/address';
import { STAFF_ROLES } from '../../staff/roles';
import { line, optional, requiredLine } from '../../validation/fields';
import type { Calls } from '../call';
import { byId, deletion, listPage } from '../shapes';

export const user = z.object({
  uid: z.string(),
  name: z.string(),
  email: z.string().optional(),
  phone: z.string().optional(),
  photo: z.string(),
  authMethod: z.enum(['phone', 'email', 'firebase']),
  isAdmin: z.boolean(),
  role: z.enum(STAFF_ROLES).optional().describe('Only for a member of staff.'),
});
export type User = z.output<typeof user>;

const savedAddress = z.object({
  id: z.string(),
  name: z.string(),
  phone: z.string(),
  email: z.string(),
  street: z.string(),
  district: z.string(),
  state: z.string(),
  postalCode: z.string(),
});
export type SavedAddress = z.output<typeof savedAddress>;

const account = z.object({ user, addresses: z.array(savedAddress).describe('The last used is first.') });
export type Account = z.output<typeof account>;

const listedUser = z.object({
  uid: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  provider: z.enum(['email', 'phone', 'google']).describe('How they last signed in.'),
  isAdmin: z.boolean(),
  role: user.shape.role,
  isBlocked: z.boolean().describe('They cannot place orders.'),
  createdAt: z.iso.datetime(),
});
export type ListedUser = z.output<typeof listedUser>;

const nothing = z.object({});
const search = optional(line(254));

export const accountCalls = {
  'GET /api/account': {
    summary: 'Get your account',
    description:
      'It also gives the account an imported address that was waiting for its phone or e-mail address.',
    access: 'signedIn',
    input: nothing,
    answer: account,
  },
  'PUT /api/account': {
    summary: 'Change your name',
    access: 'signedIn',
    input: z.object({ name: requiredLine(100, 'address.name') }),
    answer: account,
  },
  'POST /api/account/addresses': {
    summary: 'Save an address',
    description: 'Each order saves its address too, if need be in place of the least used one.',
    refusals: ['400 PIN_MISMATCH', '409 ADDRESSES_FULL'],
    access: 'signedIn',
    status: 201,
    input: z.object({ address }),
    answer: account,
  },
  'PUT /api/account/addresses/:id': {
    summary: 'Change a saved address',
    refusals: ['400 PIN_MISMATCH'],
    access: 'signedIn',
    input: byId.extend({ address }),
    answer: account,
  },
  'DELETE /api/account/addresses/:id': {
    summary: 'Delete a saved address',
    access: 'signedIn',
    input: byId,
    answer: account,
  },
  'GET /api/account/data': {
    summary: 'Get all that the shop keeps about you',
    description:
      'Each subject is a field, such as `customer`, `reviews` and `stockAlerts`. You may ask 10 times an ' +
      'hour.',
    access: 'signedIn',
    input: nothing,
    answer: z.record(z.string(), z.unknown()),
  },
  'DELETE /api/account': {
    summary: 'Delete your account',
    description:
      'Deletes the profile, sessions, addresses, cart, wishlist, contact messages, customer record and ' +
      'Firebase user. Orders stay.',
    access: 'signedIn',
    input: nothing,
    answer: deletion.answer,
  },

  'GET /api/admin/users': {
    summary: 'List users',
    description: 'Newest first.',
    access: 'staff',
    permission: 'users.manage',
    bare: true,
    input: listPage.extend({ search }),
    answer: z.array(listedUser),
  },
  'GET /api/admin/users/count': {
    summary: 'Count users',
    access: 'staff',
    permission: 'users.manage',
    input: z.object({ search }),
    answer: z.object({ count: z.number() }),
  },
  'DELETE /api/admin/users/:id': {
    summary: 'Delete a user',
    description:
      'As `DELETE /api/account`. The id is the user’s `uid`. The admin and the staff can’t be deleted or ' +
      'blocked as users: that gives 403.',
    ...deletion,
    permission: 'users.manage',
    bare: true,
  },
} satisfies Calls;
