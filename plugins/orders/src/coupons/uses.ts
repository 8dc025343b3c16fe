import { buyerKeyOf } from '@porunai/accounts/service';
import { couponWithId, type Coupon } from '@porunai/catalogue/service';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { advisoryLock, countOf } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import type { OrderQuery } from '../queries/filters';
import { orders, type OrderRow } from '../tables';
import { couponRefused, type LimitReached } from './refusal';

// A use is an order that has the coupon and isn't cancelled. There is no counter, so none can be given back twice.

/** What an account has proved. For a guest or the admin's order, the phone that was typed. */
export interface Customer {
  phone?: string | null;
  email?: string | null;
}

type OldShopCheck = (contact: string) => Promise<boolean>;

let boughtInOldShop: OldShopCheck | undefined;

/** The plugin that keeps imported customers says here who bought before this shop was there. */
export function registerOldShopCheck(check: OldShopCheck): void {
  boughtInOldShop = check;
}

export function customerKeyOf(customer: Customer): string | null {
  return customer.phone || customer.email ? buyerKeyOf(customer) : null;
}

export function standingOrders(): OrderQuery {
  return orders().whereNot({ status: 'cancelled' });
}

/** A quote has no `orderId`. An order that comes back has no `customer`: if it was their first, it still is. */
interface Use {
  orderId?: string;
  key: string | null;
  customer?: Customer;
}

async function hasOrdered({ orderId = '', key }: Use, { phone, email }: Customer): Promise<boolean> {
  const own = standingOrders()
    .whereNot({ id: orderId })
    .where((query) => {
      void query.where({ buyer_key: key });
      if (phone) void query.orWhere({ buyer_phone: phone });
    });
  const contact = phone || email;
  return Boolean((await own.first('id')) ?? (contact && (await boughtInOldShop?.(contact))));
}

async function limitReached(coupon: Coupon, use: Use): Promise<LimitReached | undefined> {
  const { maxUses, maxUsesPerCustomer, firstOrderOnly } = coupon;
  const others = (): OrderQuery =>
    standingOrders()
      .where({ coupon_id: coupon._id })
      .whereNot({ id: use.orderId ?? '' });
  if (use.key) {
    const most = firstOrderOnly ? 1 : maxUsesPerCustomer;
    if (most !== null && (await countOf(others().where({ coupon_customer: use.key }))) >= most)
      return 'ALREADY_USED';
    if (firstOrderOnly && use.customer && (await hasOrdered(use, use.customer))) return 'NOT_FIRST_ORDER';
  } else if (use.orderId && (firstOrderOnly || maxUsesPerCustomer !== null)) return 'NO_BUYER';
  return maxUses !== null && (await countOf(others())) >= maxUses ? 'USED_UP' : undefined;
}

/** The orders of a coupon that has limits take turns from here until they commit, so its last use goes to one of them. */
async function lockedLimitReached(coupon: Coupon, use: Use): Promise<LimitReached | undefined> {
  if (coupon.maxUses !== null || coupon.maxUsesPerCustomer !== null || coupon.firstOrderOnly)
    await advisoryLock(`coupon ${coupon._id}`);
  return limitReached(coupon, use);
}

/** For a quote. Where it isn't known who asks, only the limit in all can be told. */
export async function assertUseLeft(coupon: Coupon, customer: Customer): Promise<void> {
  const reason = await limitReached(coupon, { key: customerKeyOf(customer), customer });
  if (reason) throw couponRefused(reason, { code: coupon.code });
}

/** For an order that has just been written, in its transaction. */
export async function claimUse(coupon: Coupon, order: OrderRow, customer: Customer): Promise<void> {
  const reason = await lockedLimitReached(coupon, {
    orderId: order.id,
    key: order.coupon_customer,
    customer,
  });
  if (reason) throw couponRefused(reason, { code: coupon.code });
}

/** For a cancelled order that is to stand again. Its use may have gone to someone else meanwhile. */
export async function mayUseAgain({ id, coupon_id, coupon_customer }: OrderRow): Promise<boolean> {
  const coupon = coupon_id && couponWithId(coupon_id);
  return !coupon || !(await lockedLimitReached(coupon, { orderId: id, key: coupon_customer }));
}

export async function assertMayUseAgain(order: OrderRow): Promise<void> {
  if (await mayUseAgain(order)) return;
  const message = formatMessage('couponRule.reopen', { code: order.coupon_code ?? '' });
  throw new ApiError(409, 'COUPON_REFUSED', message, { reason: 'USED_UP' });
}
