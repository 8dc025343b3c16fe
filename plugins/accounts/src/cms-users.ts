import { isMalformedPassword } from '@porunai/kit/config/admin-password';
import { host } from '@porunai/kit/host';

/** A user of the Strapi admin. This file narrows Strapi's untyped services to what the shop needs of them. */
export interface CmsUser {
  id: number;
  email: string;
  password: string | null;
  isActive: boolean;
  firstname: string | null;
  lastname: string | null;
}

export const CMS_USER = 'admin::user';

export function findCmsUser(where: { id: number } | { email: string }): Promise<CmsUser | null> {
  return host().db.query(CMS_USER).findOne({ where });
}

/** Whose token of the CMS this is, if it still holds. */
export async function cmsUserOf(token: string | undefined): Promise<CmsUser | null> {
  const sessions = host().sessionManager('admin');
  const access = sessions.validateAccessToken(token ?? '');
  if (!access.isValid || !(await sessions.isSessionActive(access.payload.sessionId))) return null;
  const user = await findCmsUser({ id: Number(access.payload.userId) });
  return user?.isActive ? user : null;
}

export async function mayReadProducts(user: CmsUser): Promise<boolean> {
  const ability = await host().service('admin::permission').engine.generateUserAbility(user);
  return ability.can('plugin::content-manager.explorer.read', 'api::product.product');
}

export async function hasPassword(user: CmsUser, password: string): Promise<boolean> {
  if (user.password === null || isMalformedPassword(password)) return false;
  return host().service('admin::auth').validatePassword(password, user.password);
}

export async function createSuperAdmin(email: string, password: string): Promise<CmsUser> {
  const role: { id: number } = await host().service('admin::role').getSuperAdmin();
  // Strapi counts its users for telemetry, which is off, and doesn't wait. A count that outlives our transaction ends the process.
  host().service('admin::metrics').sendDidInviteUser = (): void => undefined;
  return host()
    .service('admin::user')
    .create({
      email,
      password,
      firstname: 'Admin',
      isActive: true,
      registrationToken: null,
      roles: [role.id],
    });
}

export async function updateCmsUser(id: number, change: Partial<Omit<CmsUser, 'id'>>): Promise<void> {
  await host().service('admin::user').updateById(id, change);
}

export async function closeCmsSessionsOf(id: number): Promise<void> {
  await host().sessionManager('admin').invalidateRefreshToken(String(id));
}

/** Ends the one session that this token of the CMS belongs to. */
export async function closeCmsSession(token: string): Promise<void> {
  const sessions = host().sessionManager('admin');
  const access = sessions.validateAccessToken(token);
  if (access.isValid) await sessions.revokeSessionById(access.payload.userId, access.payload.sessionId);
}
