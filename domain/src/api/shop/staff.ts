import * as z from 'zod';
import { MAX_PASSWORD, MIN_STAFF_PASSWORD } from '../../identity/sign-up-rules';
import { STAFF_ROLES } from '../../staff/roles';
import { email, errorKey, optional, requiredLine } from '../../validation/fields';
import type { Calls } from '../call';
import { byId, deletion } from '../shapes';

const staffMember = z.object({
  _id: z.string().describe('Their account’s `uid`.'),
  name: z.string(),
  email: z.string(),
  role: z.enum(STAFF_ROLES),
  hasPassword: z.boolean().describe('False until they have used their invitation.'),
  hasTwoStep: z.boolean(),
  createdAt: z.iso.datetime(),
});
export type StaffMember = z.output<typeof staffMember>;

const invitedMember = staffMember.extend({
  link: z
    .string()
    .optional()
    .describe(
      'The invitation, which is mailed to them too. It is served only this once. The token after its `#` ' +
        'goes to `POST /api/reset-password`, within 7 days.',
    ),
});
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
    summary: 'List the staff',
    description: 'Oldest first.',
    ...managing,
    input: z.object({}),
    answer: z.object({ staff: z.array(staffMember) }),
  },
  'POST /api/admin/staff': {
    summary: 'Add a member of staff',
    description:
      'With a password they can sign in at once, by `POST /api/login`. Without one, they are invited. ' +
      '`allowedEmailDomains` does not apply.',
    refusals: ['409 EMAIL_TAKEN'],
    ...managing,
    status: 201,
    input: z.object({ name, email, role, password: optional(password) }),
    answer: invitedMember,
  },
  'PATCH /api/admin/staff/:id': {
    summary: 'Change a member’s name or role',
    description: 'What is left out stays.',
    ...managing,
    input: byId.extend({ name: name.optional(), role: role.optional() }),
    answer: staffMember,
  },
  'POST /api/admin/staff/:id/reset': {
    summary: 'Reset a member’s sign-in',
    description: 'Ends their password, two-step sign-in, sessions and earlier link, and invites them again.',
    ...managing,
    input: byId,
    answer: invitedMember,
  },
  'DELETE /api/admin/staff/:id': {
    summary: 'Remove a member of staff',
    description: 'Deletes their account and ends their sessions.',
    ...deletion,
    ...managing,
  },
} satisfies Calls;
