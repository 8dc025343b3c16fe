import { CONTENT_TYPES, uidOf } from '@porunai/catalogue/service';
import { host } from '@porunai/kit/host';
import { oncePerVersion } from './once-per-version';

interface Permission {
  action: string;
  subject?: string | null;
}

const EXPLORER = 'plugin::content-manager.explorer';
const MEDIA = ['read', 'assets.create', 'assets.update', 'assets.download', 'assets.copy-link'];
const DESCRIPTION =
  'Edits products, stock, deals, coupons and pages. Cannot see orders, customers, messages or shop settings.';

/** Strapi's marketplace and builders, which a shop can't use, and buttons whose action the shop would refuse. */
function isOfNoUse({ action, subject }: Permission): boolean {
  if (subject === uidOf('policy')) return action === `${EXPLORER}.create` || action === `${EXPLORER}.delete`;
  if (['brand', 'home', 'menu'].includes(subject?.replace(/.*\./, '') ?? ''))
    return action === `${EXPLORER}.delete`;
  return /^(admin::(marketplace|api-tokens|admin-tokens|transfer)|plugin::(content-type-builder|email|i18n))\./.test(
    action,
  );
}

/** Strapi shows a link only to someone who has its permission, and gives the admin every permission anew at each start. */
export function hideFromAdmin(): void {
  host()
    .service('admin::role')
    .hooks.willResetSuperAdminPermissions.register((all: Permission[]) =>
      all.filter((each) => !isOfNoUse(each)),
    );
}

/** Strapi's own Editor role would never get a field that an upgrade adds. Orders and customers are not content, so it can't reach them. */
export async function ensureEditorRole(): Promise<void> {
  const actions = ['create', 'read', 'update', 'delete'].map((verb) => ({
    actionId: `${EXPLORER}.${verb}`,
    subjects: CONTENT_TYPES.map(uidOf),
    options: { applyToProperties: verb === 'delete' ? [] : ['fields'] },
  }));
  const permissions: Permission[] = [
    ...host().service('admin::content-type').getPermissionsWithNestedFields(actions),
    ...MEDIA.map((name) => ({ action: `plugin::upload.${name}` })),
  ].filter((permission) => !isOfNoUse(permission));

  await oncePerVersion('editor-role', permissions, async () => {
    const roles = host().service('admin::role');
    const code = 'strapi-editor';
    const role = (await roles.findOne({ code })) ?? (await roles.create({ code, name: 'Editor' }));
    await roles.update({ id: role.id }, { description: DESCRIPTION });
    await roles.assignPermissions(role.id, permissions);
  });
}
