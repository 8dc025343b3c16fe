import { packingBlockerOf } from '../orders/packing';
import {
  confirmationFor,
  hasLeftTheShop,
  isUnpaid,
  type OrderStatus,
  type StatusSummary,
} from '../orders/statuses';
import type { Permission } from './roles';

type OrderFacts = StatusSummary & { isCollected?: boolean };

function awaitsPayment(order: OrderFacts, to: OrderStatus): boolean {
  return packingBlockerOf(order) === 'unpaid' || confirmationFor(order, to) === 'unpaid';
}

/** What a status takes, whichever order gets it. Cancelled moves stock, and Pending lets the buyer cancel. */
export function permissionForStatus(to: OrderStatus): Permission {
  return to === 'cancelled' || to === 'pending' ? 'orders.manage' : 'orders.ship';
}

/** What it takes to give an order a status. Giving it the one that it has only saves its tracking number. */
export function permissionToSet(order: OrderFacts, to: OrderStatus): Permission {
  if (to === order.status) return 'orders.ship';
  if (order.status === 'cancelled') return 'orders.manage';
  if (!hasLeftTheShop(order.status) && awaitsPayment(order, to)) return 'orders.manage';
  if (!order.isCollected || to !== 'delivered') return permissionForStatus(to);
  // No courier will collect the cash for an order that its buyer takes from the shop.
  return isUnpaid(order) && !order.dueDate ? 'orders.manage' : 'orders.update';
}
