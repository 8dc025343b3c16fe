import type { Order } from '@porunai/domain/api/orders';
import type { OrderState } from '@porunai/domain/order-life';
import { termsOf, type Book } from '@porunai/payments/service';
import type { OrderRow, ShipmentRow } from './tables';

/** An order as its life sees it, from the rows that hold it. */
export function stateOf(order: OrderRow, book: Book, shipment: ShipmentRow | undefined): OrderState {
  return {
    status: order.status,
    total: order.total,
    paid: book.paid,
    refunding: book.refunding,
    refunded: book.refunded,
    everShipped: Boolean(shipment?.shipped_at),
    hasExpired: order.payment_status === 'expired',
    waitsForShopper: termsOf(book.provider).holdSeconds !== undefined && !book.isClaimed,
    keepsRest: Boolean(order.keeps_rest),
  };
}

export function standingOf(
  order: Pick<OrderRow, 'status' | 'payment_status' | 'payment_method'>,
): Pick<Order, 'status' | 'paymentStatus' | 'paymentMethod'> {
  return { status: order.status, paymentStatus: order.payment_status, paymentMethod: order.payment_method };
}

export function bookIn(books: Map<string, Book>, order: OrderRow): Book {
  const book = books.get(order.id);
  if (!book) throw new Error(`Order ${order.number} has no payment`);
  return book;
}
