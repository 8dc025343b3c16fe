import type { Address } from '@porunai/domain/delivery/address';
import type { Account } from '@porunai/domain/api/customers/accounts';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { countOf } from '@porunai/kit/db/database';
import { consumeRateLimit, type RateLimit } from '@porunai/kit/http/rate-limits';
import { forbidden, notSignedIn } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { userOf } from './accounts';
import { assertPinMatches, resolveAddress } from '@porunai/kit/places/addresses';
import { addAddress, addressesOf, changeAddress, removeAddress } from './addresses';
import { sessionOf } from './sign-in/authenticate';
import { accounts } from './tables';
import { dataOf, deleteAccount, serveUsers, usersMatching } from './users';
import { receiveWaitingAddress } from './waiting-address';

const DOWNLOADS: RateLimit = { name: 'data-downloads', limit: 10, perSeconds: 60 * 60 };

async function accountOf(token: string | undefined): Promise<Account> {
  const session = await sessionOf(token);
  if (!session) throw notSignedIn();
  await receiveWaitingAddress(session.account);
  return { user: userOf(session.account, session.method), addresses: await addressesOf(session.account.id) };
}

function deliverable(typed: Address): Address {
  const address = resolveAddress(typed, 'address');
  assertPinMatches(address, 'address');
  return address;
}

export const accountRoutes: Route[] = [
  route('GET /api/account', ({ token }) => accountOf(token)),

  route('PUT /api/account', async ({ input, caller, token }) => {
    // History names the staff, so none of them may take another's name.
    const own = accounts().where({ id: caller.id }).whereNull('staff_role');
    if (!(await own.update({ name: input.name, is_changed: true }))) throw forbidden('staff.account');
    return accountOf(token);
  }),

  route('POST /api/account/addresses', async ({ input, caller, token }) => {
    await addAddress(caller.id, deliverable(input.address));
    return accountOf(token);
  }),

  route('PUT /api/account/addresses/:id', async ({ input, caller, token }) => {
    await changeAddress(caller.id, input.id, deliverable(input.address));
    return accountOf(token);
  }),

  route('DELETE /api/account/addresses/:id', async ({ input, caller, token }) => {
    await removeAddress(caller.id, input.id);
    return accountOf(token);
  }),

  route('GET /api/account/data', async ({ caller }) => {
    await consumeRateLimit(DOWNLOADS, caller.id);
    return dataOf(caller.id);
  }),

  route('DELETE /api/account', async ({ caller }) => {
    await deleteAccount(caller.id);
    return { success: true, message: formatMessage('account.deleted') };
  }),

  route('GET /api/admin/users', async ({ input: { search, page, limit } }) => {
    const rows = await usersMatching(search)
      .orderBy('created_at', 'desc')
      .orderBy('id')
      .limit(limit)
      .offset((page - 1) * limit);
    return serveUsers(rows);
  }),

  route('GET /api/admin/users/count', async ({ input }) => ({
    count: await countOf(usersMatching(input.search)),
  })),

  route('DELETE /api/admin/users/:id', async ({ input }) => {
    await deleteAccount(input.id);
    return { success: true, message: formatMessage('account.deleted') };
  }),
];
