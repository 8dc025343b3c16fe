import { ok } from '../shop/client.js';
import { ADMIN } from '../runner/stage.js';

export const EDITOR = { email: 'editor@example.com', password: 'Editor-of-the-shop-1' };

export function contentPath(type, id = '') {
  return `/cms/content-manager/collection-types/api::${type}.${type}${id && `/${id}`}`;
}

/** Makes the calls that the Strapi admin makes. */
export async function signInToCms(shop, who = ADMIN) {
  const cms = shop.as((await ok(shop.post('/cms/admin/login', who))).data.token);
  const read = async (id) => (await ok(cms.get(contentPath('product', id)))).data;
  const save = (id, fields) => cms.put(contentPath('product', id), fields);
  return {
    ...cms,
    read,
    save,
    /** Opens a product, lets `change` edit its packs, and saves them. */
    async editPacks(slug, change) {
      const { _id } = await shop.product(slug);
      const { packs } = await read(_id);
      return save(_id, { packs: change(packs) });
    },
    setPrice(slug, price) {
      return ok(this.editPacks(slug, ([first, ...rest]) => [{ ...first, price }, ...rest]));
    },
  };
}

/** The admin invites someone with Strapi's Editor role, and they accept. */
export async function inviteEditor(shop) {
  const cms = await signInToCms(shop);
  const role = (await ok(cms.get('/cms/admin/roles'))).data.find(({ code }) => code === 'strapi-editor');
  const invited = await ok(
    cms.post('/cms/admin/users', { email: EDITOR.email, firstname: 'Editor', roles: [role.id] }),
  );
  const userInfo = { firstname: 'Editor', password: EDITOR.password };
  await ok(shop.post('/cms/admin/register', { registrationToken: invited.data.registrationToken, userInfo }));
}

/** Opens one of the types that have a single entry, lets `change` edit it, and saves it. */
export async function editSingle(cms, type, change) {
  const path = `/cms/content-manager/single-types/api::${type}.${type}`;
  return cms.put(path, change((await ok(cms.get(path))).data));
}
