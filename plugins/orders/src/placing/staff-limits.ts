import { findPackOnSale } from '@porunai/catalogue/service';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { formatPaise, type Paise } from '@porunai/domain/money/paise';
import { balanceOf, overpaidOf } from '@porunai/domain/orders/balance';
import { orderedQuantity } from '@porunai/domain/orders/units';
import { discountBeyond } from '@porunai/domain/staff/discount-limit';
import { can, type Person } from '@porunai/domain/staff/roles';
import { settings } from '@porunai/kit/config/settings';
import { ApiError } from '@porunai/kit/http/errors';
import { assertCan } from '@porunai/kit/http/permissions';
import type { LoadedOrder } from '../lifecycle/load';

// What staff who enter orders may not do without the permission to manage them.

interface SoldPacks {
  sku: string;
  price: Paise;
  quantity: number;
  discount: Paise;
  /** They were sold at the shop's price of their day, whatever it is now. */
  wasShopPrice?: boolean;
}

/** A coupon is the owner's own offer, so what it takes off doesn't count. */
function excessOf(lines: SoldPacks[], hasCoupon: boolean): Paise {
  const compared = lines.map(({ sku, price, quantity, discount, wasShopPrice }) => ({
    shopPrice: wasShopPrice ? price : (findPackOnSale({ sku })?.price ?? price),
    price,
    quantity,
    discount: hasCoupon ? 0 : discount,
  }));
  return discountBeyond(compared, settings().counterDiscountPercent);
}

function excessOfOrder({ order, state }: LoadedOrder, before: LoadedOrder): Paise {
  const lines = state.lines.map((line, at) => {
    const [quantity, was] = [orderedQuantity(line), before.state.lines[at]];
    return { ...line, quantity, wasShopPrice: was && !was.hasOwnPrice && quantity <= orderedQuantity(was) };
  });
  return excessOf(lines, Boolean(order.coupon_id));
}

function overLimit(excess: Paise): ApiError {
  const facts = { percent: settings().counterDiscountPercent, amount: formatPaise(excess) };
  return new ApiError(403, 'DISCOUNT_LIMIT', formatMessage('staff.discountLimit', facts));
}

export function assertWithinDiscountLimit(
  { lines, coupon }: { lines: SoldPacks[]; coupon?: object },
  person: Person | undefined,
): void {
  const excess = can(person, 'orders.manage') ? 0 : excessOf(lines, Boolean(coupon));
  if (excess > 0) throw overLimit(excess);
}

/** Goods that leave on credit may never be paid for, which would be a discount with no limit. */
export function assertMayAgreeTo(
  { dueDate, despiteLimits }: { dueDate?: string; despiteLimits?: boolean },
  person: Person | undefined,
): void {
  if (dueDate) assertCan(person, 'orders.manage', 'staff.credit');
  if (despiteLimits) assertCan(person, 'orders.manage');
}

/** An order that a manager took beyond the limit may be changed, but not taken further beyond it. */
export function assertMayChange(before: LoadedOrder, after: LoadedOrder, person: Person | undefined): void {
  const excess = can(person, 'orders.manage') ? 0 : excessOfOrder(after, before);
  if (excess > 0 && excess > excessOfOrder(before, before)) throw overLimit(excess);
  const { due_date, coupon_id } = before.order;
  if (due_date && balanceOf(after.state) > balanceOf(before.state))
    assertCan(person, 'orders.manage', 'staff.credit');
  // The coupon may not be meant for the packs that its discount would pass to.
  if (
    coupon_id &&
    after.state.lines.some((line, at) => line.discount > (before.state.lines[at]?.discount ?? 0))
  )
    assertCan(person, 'orders.manage', 'staff.coupon');
  if (overpaidOf(after.state) > overpaidOf(before.state))
    assertCan(person, 'payments.refund', 'staff.refund');
}
