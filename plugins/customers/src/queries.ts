import type { Answer, CheckedInput } from '@porunai/domain/api/contract';
import type { CustomerFilters } from '@porunai/domain/api/customers/customers';
import { countOf, inSnapshot } from '@porunai/kit/db/database';
import { searchTextHas } from '@porunai/kit/db/text-search';
import { notFound } from '@porunai/kit/http/errors';
import { ordersInBrief } from '@porunai/orders/service';
import { kindOf } from './directory/customer';
import { customers, pastOrders, purchases, type StoredCustomer } from './tables';
import { listedCustomer, servePastOrder } from './views';

type CustomerQuery = ReturnType<typeof customers>;

const SORTED_BY = { recent: 'active_at', spent: 'spent', owed: 'owed' } as const;

function matching({ search, tag, sort }: CustomerFilters): CustomerQuery {
  let query = sort === 'owed' ? customers().where('owed', '>', 0) : customers();
  if (tag) {
    const pattern = `%${JSON.stringify(tag).replace(/[!%_]/g, '!$&')}%`;
    query = query.whereRaw("lower(tags) like lower(?) escape '!'", [pattern]);
  }
  return search ? query.where(searchTextHas(search)) : query;
}

export function sortedCustomers(filters: CustomerFilters): CustomerQuery {
  return matching(filters)
    .orderBy(SORTED_BY[filters.sort ?? 'recent'], 'desc')
    .orderBy('serial', 'desc');
}

export function listCustomers({
  page,
  limit,
  ...filters
}: CheckedInput<'GET /api/admin/customers'>): Promise<Answer<'GET /api/admin/customers'>> {
  return inSnapshot(async () => {
    const [total, offset] = [await countOf(matching(filters)), (page - 1) * limit];
    const rows = total > offset ? await sortedCustomers(filters).limit(limit).offset(offset) : [];
    return { customers: rows.map(listedCustomer), total };
  });
}

export async function findCustomer(id: string): Promise<StoredCustomer> {
  const customer = await customers().where({ id }).first();
  if (!customer) throw notFound('customer.notFound');
  return customer;
}

export function holderOf(contact: string): Promise<StoredCustomer | undefined> {
  return customers().where(kindOf(contact), contact).first();
}

export function pastOrdersOf(id: string): ReturnType<typeof pastOrders> {
  return pastOrders().where({ customer_id: id }).orderBy('created_at', 'desc').orderBy('number', 'desc');
}

export function listOrdersOf({
  id,
  page,
  limit,
}: CheckedInput<'GET /api/admin/customers/:id/orders'>): Promise<
  Answer<'GET /api/admin/customers/:id/orders'>
> {
  return inSnapshot(async () => {
    await findCustomer(id);
    const [own, offset] = [{ customer_id: id }, (page - 1) * limit];
    const here = await countOf(purchases().where(own));
    const newest = purchases().where(own).orderBy('created_at', 'desc').orderBy('order_id');
    const ids = await newest.limit(limit).offset(offset).pluck('order_id');
    const past = await pastOrdersOf(id)
      .limit(limit - ids.length)
      .offset(Math.max(0, offset - here));
    return {
      orders: await ordersInBrief(ids),
      pastOrders: past.map(servePastOrder),
      total: here + (await countOf(pastOrders().where(own))),
    };
  });
}

/** By what an import said of this phone or e-mail address. */
export async function boughtInOldShop(contact: string): Promise<boolean> {
  const customer = await holderOf(contact);
  return Boolean(customer && customer.past_orders + customer.file_orders > 0);
}
