import * as z from 'zod';
import { MAX_PASSWORD, MIN_STAFF_PASSWORD } from '../../identity/sign-up-rules';
import { STAFF_ROLES } from '../../staff/roles';
import { email, errorKey, optional, requiredLine } from '../../validation/fields';
import type { Calls } from '../call';
import { byId, deletion } from '../shapes';

const staffMember = z.object({
  /** Their account's `uid`. */
  _id: z.string(),
  name: z.string(),
  email: z.string(),
  role: z.enum(STAFF_ROLES),
  /** False until they have used their invitation. */
  hasPassword: z.boolean(),
  hasTwoStep: z.boolean(),
  createdAt: z.iso.datetime(),
});
export type StaffMember = z.output<typeof staffMember>;

/** `link` sets their password. It is served only this once. */
const invitedMember = staffMember.extend({ link: z.string().optional() });
export type InvitedMember = z.output<typeof invitedMember>;

const name = requiredLine(100, 'address.name');
const role = z.enum(STAFF_ROLES, errorKey('staff.role'));
const password = z
  .string(errorKey('staff.password'))
  .min(MIN_STAFF_PASSWORD, errorKey('staff.password'))
  .max(MAX_PASSWORD, errorKey('field.tooLong'));

const managing = { access: 'staff', permission: 'staff.manage' } as const;

export const staffCalls = {
  'GET /api/admin/staff': {
    ...managing,
    input: z.object({}),
    answer: z.object({ staff: z.array(staffMember) }),
  },
  /** With a password they can sign in at once. Without one, they are invited. */
  'POST /api/admin/staff': {
    ...managing,
    status: 201,
    input: z.object({ name, email, role, password: optional(password) }),
    answer: invitedMember,
  },
  /** What is left out stays. */
  'PATCH /api/admin/staff/:id': {
    ...managing,
    input: byId.extend({ name: name.optional(), role: role.optional() }),
    answer: staffMember,
  },
  /** Ends their password, two-step sign-in, sessions and earlier link, and invites them again. */
  'POST /api/admin/staff/:id/reset': { ...managing, input: byId, answer: invitedMember },
  'DELETE /api/admin/staff/:id': { ...deletion, ...managing },
} satisfies Calls;
