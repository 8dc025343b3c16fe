import type { CheckedInput } from '@porunai/domain/api/contract';
import type { InvitedMember, StaffMember } from '@porunai/domain/api/shop/staff';
import { formatMessage } from '@porunai/domain/i18n/messages';
import type { StaffRole } from '@porunai/domain/staff/roles';
import { now } from '@porunai/kit/clock';
import { forUpdate, inTransaction, isoTime } from '@porunai/kit/db/database';
import { newId } from '@porunai/kit/db/ids';
import { invalidContent, notFound } from '@porunai/kit/http/errors';
import { discardUnverified, lockEmail, worksInShop } from '../accounts';
import { erasePersonalData, preparePersonalData } from '../personal-data';
import { forgetPlacesOf } from '../sign-in/known-places';
import { findHash, hashPassword } from '../sign-in/password-hashes';
import { closeSessionsOf } from '../sign-in/sessions';
import { accounts, type AccountRow } from '../tables';
import { hasTwoStep } from '../two-step/second-step';
import { turnOffTwoStep } from '../two-step/setup';
import { invite } from './invitations';

// A member of staff is an account that the admin made. A shopper's account never becomes one: the admin knows its
// password or its link, and removes it in the end.

type StaffRow = AccountRow & { email: string; staff_role: StaffRole };

function staff(): ReturnType<typeof accounts> {
  return accounts().whereNotNull('staff_role');
}

async function findMember(query: ReturnType<typeof accounts>): Promise<StaffRow> {
  const row = await query.first();
  if (!row) throw notFound('staff.notFound');
  return row as StaffRow;
}

/** Call it in a transaction. */
async function lockMember(id: string): Promise<StaffRow> {
  await lockEmail((await findMember(staff().where({ id }))).email);
  return findMember(forUpdate(staff().where({ id })));
}

async function serveMember(row: StaffRow): Promise<StaffMember> {
  return {
    _id: row.id,
    name: row.name,
    email: row.email,
    role: row.staff_role,
    hasPassword: row.password_hash !== null,
    hasTwoStep: await hasTwoStep(row.id),
    createdAt: isoTime(row.created_at),
  };
}

export async function hasStaff(): Promise<boolean> {
  return Boolean(await staff().first('id'));
}

export async function listStaff(): Promise<StaffMember[]> {
  const rows = await staff().orderBy('created_at').orderBy('id');
  return Promise.all(rows.map((row) => serveMember(row as StaffRow)));
}

export async function addMember({
  name,
  email,
  role,
  password,
}: CheckedInput<'POST /api/admin/staff'>): Promise<InvitedMember> {
  const hash = password ? await hashPassword(password) : null;
  return inTransaction(async () => {
    await lockEmail(email);
    const holder = await accounts().where({ email }).first();
    if (holder) {
      const other = email.replace('@', '+staff@');
      const message = formatMessage(worksInShop(holder) ? 'staff.exists' : 'staff.isShopper', { other });
      throw invalidContent([{ path: ['email'], message }], 409, 'EMAIL_TAKEN');
    }
    await discardUnverified(email);
    const id = newId();
    await accounts().insert({
      id,
      name,
      email,
      password_hash: hash,
      provider: 'email',
      staff_role: role,
      created_at: now(),
    });
    const member = await serveMember(await findMember(staff().where({ id })));
    return { ...member, link: hash ? undefined : await invite(email, role) };
  });
}

export function changeMember({
  id,
  name,
  role,
}: CheckedInput<'PATCH /api/admin/staff/:id'>): Promise<StaffMember> {
  return inTransaction(async () => {
    const member = await lockMember(id);
    const changed = { name: name ?? member.name, staff_role: role ?? member.staff_role };
    await accounts().where({ id }).update(changed);
    return serveMember({ ...member, ...changed });
  });
}

/** For a forgotten password, a lost phone or an old invitation. */
export function resetSignIn(id: string): Promise<InvitedMember> {
  return inTransaction(async () => {
    const member = await lockMember(id);
    await accounts().where({ id }).update({ password_hash: null });
    await closeSessionsOf(id);
    await turnOffTwoStep(id);
    await discardUnverified(member.email);
    await forgetPlacesOf(member.email);
    const served = await serveMember({ ...member, password_hash: null });
    return { ...served, link: await invite(member.email, member.staff_role) };
  });
}

/** Their sessions go with the row. What is kept only under their address stays, since this account never proved it. */
export async function removeMember(id: string): Promise<void> {
  await preparePersonalData();
  await inTransaction(async () => {
    const { email } = await lockMember(id);
    await erasePersonalData(id);
    await discardUnverified(email);
    await forgetPlacesOf(email);
    await accounts().where({ id }).delete();
  });
}

export async function hasStaffPassword(id: string, password: string): Promise<boolean> {
  const hash = (await staff().where({ id }).first())?.password_hash;
  return Boolean(hash && (await findHash(password, [hash])));
}
