import { readTypedPack } from '@porunai/domain/catalogue/typed-pack';
import { formatPhone } from '@porunai/domain/identity/phone';
import { formatRupees } from '@porunai/domain/money/paise';
import { cmsPath } from '@porunai/domain/pages/links';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { call } from '../../../api/client';
import { statusName } from '../../../features/orders/order-display';
import type { Can } from '../../api/use-can';
import { hasAmounts } from '../../../features/orders/outline';
import { packsOf, stockText } from '../../packs/pack-finder';
import { customerName, customerPath } from '../../ui/customer-link';
import { formatCount } from '../../ui/text';
import { shellText } from '../text';

// The three lists' own searches, so that each finds here just what it finds on its page.

const SHOWN = 4;

export interface Hit {
  to: string;
  name: string;
  detail?: string;
  figure?: string;
}

export interface HitGroup {
  name: string;
  hits: Hit[];
}

function joined(...parts: (string | false | null)[]): string {
  return parts.filter(Boolean).join(' · ');
}

function linkToAll(path: string, search: string, count: number, key: 'orders' | 'customers'): Hit[] {
  const name = shellText(`search.all.${key}`, { count: formatCount(count) });
  return count > SHOWN ? [{ to: `${path}?${new URLSearchParams({ search })}`, name }] : [];
}

async function findCustomers(search: string): Promise<Hit[]> {
  const { customers, total } = await call('GET /api/admin/customers', { search, limit: SHOWN });
  const hits = customers.map((customer) => ({
    to: customerPath(customer._id),
    name: customerName(customer),
    detail: joined(customer.phone ? formatPhone(customer.phone) : customer.email, customer.town),
    figure:
      customer.balanceDue > 0 ? shellText('search.owes', { amount: formatRupees(customer.balanceDue) }) : '',
  }));
  return [...hits, ...linkToAll('/admin/customers', search, total, 'customers')];
}

async function findOrders(search: string): Promise<Hit[]> {
  const { orders, pagination } = await call('GET /api/orders', { all: 'true', search, limit: SHOWN });
  const hits = orders.map((order) => ({
    to: `/adminorders?search=${order.orderNumber}`,
    name: joined(order.orderNumber, order.userId.name),
    detail: joined(statusName(order.status, order), formatIndiaTime(order.createdAt)),
    figure: hasAmounts(order) ? formatRupees(order.total) : undefined,
  }));
  return [...hits, ...linkToAll('/adminorders', search, pagination.totalOrders, 'orders')];
}

async function findPacks(typed: string, mayEdit: boolean): Promise<Hit[]> {
  const q = readTypedPack(typed).words || typed;
  const { products } = await call('GET /api/search', { q, limit: SHOWN, countMiss: false });
  return packsOf(products, typed)
    .slice(0, 2 * SHOWN)
    .map((pack) => ({
      to: mayEdit
        ? `${cmsPath('product')}/${pack.productId}`
        : `/fooditem/${products.find(({ _id }) => _id === pack.productId)?.slug}`,
      name: pack.name,
      detail: joined(stockText(pack.quantity, pack.madeToOrder), pack.sku),
      figure: formatRupees(pack.price),
    }));
}

/** The shop's search knows only what is on sale. The CMS has the rest. */
export function searchInCms(typed: string): Hit {
  return { to: `${cmsPath('product')}?${new URLSearchParams({ _q: typed })}`, name: shellText('search.cms') };
}

/** Only the groups that have something. Packs come last, since their search also takes near spellings. */
export async function findAll(typed: string, can: Can): Promise<HitGroup[]> {
  const [customers, orders, packs] = await Promise.all([
    can('customers.manage') ? findCustomers(typed) : [],
    findOrders(typed),
    findPacks(typed, can('content.manage')),
  ]);
  return [
    { name: shellText('menu.customers'), hits: customers },
    { name: shellText('nav.orders'), hits: orders },
    { name: shellText('search.packs'), hits: packs },
  ].filter(({ hits }) => hits.length > 0);
}
