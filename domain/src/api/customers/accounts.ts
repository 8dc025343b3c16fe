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
  /** Only for a member of staff. */
  role: z.enum(STAFF_ROLES).optional(),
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

const account = z.object({ user, addresses: z.array(savedAddress) });
export type Account = z.output<typeof account>;

const listedUser = z.object({
  uid: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  /** How they last signed in. */
  provider: z.enum(['email', 'phone', 'google']),
  isAdmin: z.boolean(),
  role: user.shape.role,
  /** They cannot place orders. */
  isBlocked: z.boolean(),
  createdAt: z.iso.datetime(),
});
export type ListedUser = z.output<typeof listedUser>;

const nothing = z.object({});
const search = optional(line(254));

export const accountCalls = {
  'GET /api/account': { access: 'signedIn', input: nothing, answer: account },
  'PUT /api/account': {
    access: 'signedIn',
    input: z.object({ name: requiredLine(100, 'address.name') }),
    answer: account,
  },
  'POST /api/account/addresses': {
    access: 'signedIn',
    status: 201,
    input: z.object({ address }),
    answer: account,
  },
  'PUT /api/account/addresses/:id': { access: 'signedIn', input: byId.extend({ address }), answer: account },
  'DELETE /api/account/addresses/:id': { access: 'signedIn', input: byId, answer: account },
  'GET /api/account/data': { access: 'signedIn', input: nothing, answer: z.record(z.string(), z.unknown()) },
  'DELETE /api/account': { access: 'signedIn', input: nothing, answer: deletion.answer },

  'GET /api/admin/users': {
    access: 'staff',
    permission: 'users.manage',
    bare: true,
    input: listPage.extend({ search }),
    answer: z.array(listedUser),
  },
  'GET /api/admin/users/count': {
    access: 'staff',
    permission: 'users.manage',
    input: z.object({ search }),
    answer: z.object({ count: z.number() }),
  },
  'DELETE /api/admin/users/:id': { ...deletion, permission: 'users.manage', bare: true },
} satisfies Calls;
