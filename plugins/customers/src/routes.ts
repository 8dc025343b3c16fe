import { formatMessage } from '@porunai/domain/i18n/messages';
import { toIndiaClock } from '@porunai/domain/time/india-time';
import { now } from '@porunai/kit/clock';
import { staffNameOf } from '@porunai/kit/http/permissions';
import { route, type Route } from '@porunai/kit/http/routes';
import { catchUp } from './directory/follow';
import { saveCustomers, withCustomersLocked } from './directory/store';
import { exportCustomers } from './export';
import { importCustomers } from './import/import-customers';
import { eraseCustomer } from './personal-data';
import { findCustomer, listCustomers, listOrdersOf } from './queries';
import { serveCustomer } from './views';

export const routes: Route[] = [
  route('POST /api/customers/import', async ({ input: { file, dryRun } }) =>
    importCustomers(Buffer.from(await file.arrayBuffer()), dryRun),
  ),

  route('GET /api/admin/customers', async ({ input }) => {
    await catchUp();
    return listCustomers(input);
  }),

  route('GET /api/admin/customers/export', async ({ input }) => {
    await catchUp();
    const name = `customers-${toIndiaClock(now()).slice(0, 10)}`;
    return { name, type: 'xlsx', bytes: exportCustomers(input) } as const;
  }),

  route('GET /api/admin/customers/:id', async ({ input }) => {
    await catchUp();
    return serveCustomer(await findCustomer(input.id));
  }),

  route('GET /api/admin/customers/:id/orders', async ({ input }) => {
    await catchUp();
    return listOrdersOf(input);
  }),

  route(
    'PATCH /api/admin/customers/:id',
    async ({ input: { id, name, note, tags, acceptsEmail, acceptsSms }, caller }) => {
      await catchUp();
      const sent = {
        name,
        note,
        tags: tags && JSON.stringify(tags),
        accepts_email: acceptsEmail,
        accepts_sms: acceptsSms,
      };
      const changes = Object.fromEntries(Object.entries(sent).filter(([, value]) => value !== undefined));
      return withCustomersLocked(async () => {
        const stored = await findCustomer(id);
        const customer = { ...stored, ...changes };
        if (customer.note !== stored.note) customer.note_by = staffNameOf(caller);
        await saveCustomers([customer]);
        return serveCustomer(customer);
      });
    },
  ),

  route('DELETE /api/admin/customers/:id', async ({ input }) => {
    await catchUp();
    await eraseCustomer(input.id);
    return { success: true, message: formatMessage('customer.erased') };
  }),
];
