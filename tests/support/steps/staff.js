import { ok } from '../shop/client.js';

let count = 0;

/** What the admin sends to invite someone. The address is outside the domains that may register. */
export function newStaff(role) {
  return { name: `Test ${role} ${++count}`, email: `${role}.${count}@sweets.example`, role };
}

export function tokenIn({ link }) {
  return link.split('#')[1];
}

/** A member of staff who has used their invitation, which signs in for the cost of one password's hash. */
export async function addStaff(shop, role) {
  const member = await ok((await shop.admin()).post('/api/admin/staff', newStaff(role)));
  const password = 'four staff words here';
  const { token, user } = await ok(shop.post('/api/reset-password', { token: tokenIn(member), password }));
  return { ...shop.as(token), ...member, password, user };
}
