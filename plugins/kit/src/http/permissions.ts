import type { MessageKey } from '@porunai/domain/i18n/messages';
import { can, rolesWith, type Permission, type Person } from '@porunai/domain/staff/roles';
import { forbidden } from './errors';
import type { Caller } from './routes';

function reasonFor(person: Person | undefined, permission: Permission): MessageKey {
  if (!person?.role) return 'access.adminOnly';
  return rolesWith(permission).length > 0 ? 'staff.notAllowed' : 'staff.adminOnly';
}

/** The dispatcher checks a call's own permission. A handler needs this only where the input or the order asks for more. */
export function assertCan(person: Person | undefined, permission: Permission, reason?: MessageKey): void {
  if (!can(person, permission)) throw forbidden(reason ?? reasonFor(person, permission));
}

/** The same person, with no more rights than any shopper. */
export function withoutPermissions(caller: Caller): Caller {
  return { ...caller, isAdmin: false, role: undefined };
}

/** For a history, which keeps the name itself so that it outlasts the account. The admin has none. */
export function staffNameOf(caller: Caller | undefined): string | null {
  return caller?.role ? caller.name : null;
}
