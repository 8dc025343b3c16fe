import { buyerKeyOf } from '@porunai/accounts/service';
import { couponWithId, type Coupon } from '@porunai/catalogue/service';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { advisoryLock, runSql } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { isGuestOrder } from '../placing/guests';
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

interface Use {
  /** A quote has none. */
  order?: OrderRow;
  key: string | null;
  /** An order that comes back has none: if it was their first, it still is. */
  customer?: Customer;
}

/** Its one value is the id of the order in hand, if there is one. */
const IS_OTHER_ORDER = "status <> 'cancelled' and id <> ?";
/** Anyone can type any phone or e-mail address at checkout. So that counts against its owner only once the order is paid. */
const IS_VOUCHED_FOR = "(channel <> 'web' or sales > 0)";

async function countOtherOrders({ order }: Use, condition: string, values: unknown[]): Promise<number> {
  const sql = `select count(*) as uses from orders where ${IS_OTHER_ORDER} and ${condition}`;
  const [counted] = await runSql<{ uses: number | string }>(sql, [order?.id ?? '', ...values]);
  return Number(counted?.uses);
}

function usesOfCustomer({ _id }: Coupon, use: Use): Promise<number> {
  const own = 'coupon_id = ? and coupon_customer = ?';
  const isGuest = use.order && isGuestOrder(use.order);
  const counted = isGuest ? own : `${own} and (account_id is not null or ${IS_VOUCHED_FOR})`;
  return countOtherOrders(use, counted, [_id, use.key]);
}

async function hasOrdered(use: Use, { phone, email }: Customer): Promise<boolean> {
  const contact = phone || email || '';
  const named = (query: OrderQuery): OrderQuery =>
    query.where(phone ? 'buyer_phone' : 'buyer_email', contact).whereRaw(IS_VOUCHED_FOR);
  const earlier = await orders()
    .whereRaw(IS_OTHER_ORDER, [use.order?.id ?? ''])
    .where((own) => own.where({ buyer_key: use.key }).orWhere(named))
    .first('id');
  return Boolean(earlier ?? (await boughtInOldShop?.(contact)));
}

async function limitReached(coupon: Coupon, use: Use): Promise<LimitReached | undefined> {
  const { _id, maxUses, firstOrderOnly } = coupon;
  const perCustomer = firstOrderOnly ? 1 : coupon.maxUsesPerCustomer;
  if (perCustomer !== null && use.order && !use.key) return 'NO_BUYER';
  if (perCustomer !== null && use.key && (await usesOfCustomer(coupon, use)) >= perCustomer)
    return 'ALREADY_USED';
  if (firstOrderOnly && use.key && use.customer && (await hasOrdered(use, use.customer)))
    return 'NOT_FIRST_ORDER';
  const isUsedUp = maxUses !== null && (await countOtherOrders(use, 'coupon_id = ?', [_id])) >= maxUses;
  return isUsedUp ? 'USED_UP' : undefined;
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
    order,
    key: order.coupon_customer,
    customer,
  });
  if (reason) throw couponRefused(reason, { code: coupon.code });
}

/** For a cancelled order that is to stand again. Its use may have gone to someone else meanwhile. */
export async function mayUseAgain(order: OrderRow): Promise<boolean> {
  const coupon = order.coupon_id && couponWithId(order.coupon_id);
  return !coupon || !(await lockedLimitReached(coupon, { order, key: order.coupon_customer }));
}

export async function assertMayUseAgain(order: OrderRow): Promise<void> {
  if (await mayUseAgain(order)) return;
  const message = formatMessage('couponRule.reopen', { code: order.coupon_code ?? '' });
  throw new ApiError(409, 'COUPON_REFUSED', message, { reason: 'USED_UP' });
}
