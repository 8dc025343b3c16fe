import { createHash } from 'node:crypto';
import { rememberAddress } from '@porunai/accounts/service';
import type { CheckedInput } from '@porunai/domain/api/contract';
import { orderNumberOf } from '@porunai/domain/identifiers';
import { language } from '@porunai/domain/language';
import { formatRupees } from '@porunai/domain/money';
import { say } from '@porunai/domain/sentences';
import { takeStock } from '@porunai/inventory/service';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/database';
import { newId } from '@porunai/kit/ids';
import { spend, type Rate } from '@porunai/kit/rates';
import { Refusal } from '@porunai/kit/refusal';
import type { Caller } from '@porunai/kit/routes';
import {
  openPayment,
  providerFor,
  termsFor,
  type PaymentIntent,
  type Terms,
} from '@porunai/payments/service';
import { asShopper, record, SYSTEM } from './history';
import { refuseHoarding } from './holds';
import { invoiceAtCheckout } from './invoicing';
import { tell } from './news';
import { localPackName, priceItems, quoteOf, type Priced, type PricedLine } from './quote';
import { searchTextFor } from './search-text';
import { lines, orders, type Handling, type LineRow, type OrderRow } from './tables';

export interface Checkout {
  request: CheckedInput<'POST /api/orders'>;
  buyer: Caller;
  idempotencyKey: string | null;
}

const ORDERS_PER_SHOPPER: Rate = { name: 'orders', limit: 120, perSeconds: 60 * 60 };

function hashOf(request: Checkout['request']): string {
  return createHash('sha256').update(JSON.stringify(request)).digest('hex');
}

function intentOf({ paymentMethod, paymentDetails }: Checkout['request']): PaymentIntent {
  return { method: paymentMethod, details: paymentDetails ?? {} };
}

/** The order that this key already placed, if any. */
async function placedBefore({ request, buyer, idempotencyKey }: Checkout): Promise<OrderRow | undefined> {
  if (idempotencyKey === null) return undefined;
  const order = await orders().where({ account_id: buyer.id, idempotency_key: idempotencyKey }).first();
  if (order && order.request_hash !== hashOf(request))
    throw new Refusal(409, 'KEY_REUSED', say('order.keyReused'));
  return order;
}

function orderRow(
  { request, buyer, idempotencyKey }: Checkout,
  priced: Priced,
  terms: Terms,
): Omit<OrderRow, 'serial' | keyof Handling> {
  const id = newId();
  const address = request.shippingAddress;
  const row = {
    id,
    number: orderNumberOf(id),
    channel: 'web',
    status: 'pending',
    payment_status: terms.isPaidAtOnce ? 'paid' : 'awaiting',
    payment_method: request.paymentMethod,
    hold_until: terms.holdSeconds ? secondsFromNow(terms.holdSeconds) : null,
    to_do: null,
    account_id: buyer.id,
    buyer_name: buyer.name || address.name,
    buyer_phone: buyer.phone ?? address.phone,
    buyer_email: buyer.email ?? address.email ?? null,
    buyer_language: language(),
    recipient_name: address.name,
    recipient_phone: address.phone,
    recipient_email: address.email ?? null,
    street: address.street,
    district: address.district,
    state: address.state,
    postal_code: address.postalCode,
    subtotal: priced.subtotal,
    delivery_fee: priced.deliveryFee ?? 0,
    total: priced.total,
    invoicing: null,
    idempotency_key: idempotencyKey,
    request_hash: hashOf(request),
    created_at: now(),
  } as const;
  return { ...row, search_text: searchTextFor(row) };
}

function frozenLine(orderId: string, line: PricedLine): Omit<LineRow, 'id'> {
  return {
    order_id: orderId,
    sku: line.sku,
    product_id: line.productId,
    name: line.name,
    name_ta: line.nameTa,
    pack: line.label,
    image: line.image,
    quantity: line.quantity,
    list_price: line.listPrice,
    price: line.price,
    hsn: line.hsn,
    gst_basis_points: line.gstBasisPoints,
  };
}

/**
 * The order, its stock, its payment and its messages, together or not at all.
 * Writes nothing and gives undefined when the key, or by rare chance the order number, is taken.
 */
function writeOrder(checkout: Checkout, priced: Priced): Promise<OrderRow | undefined> {
  const { request, buyer } = checkout;
  const terms = termsFor(intentOf(request), priced.total);
  return inTransaction(async () => {
    const [order] = await orders()
      .insert(orderRow(checkout, priced, terms))
      .onConflict()
      .ignore()
      .returning('*');
    if (!order) return undefined;
    // This also locks the account, so one shopper's orders count against the cap one at a time.
    await rememberAddress(buyer.id, request.shippingAddress);
    await spend(ORDERS_PER_SHOPPER, buyer.id);
    await lines().insert(priced.lines.map((line) => frozenLine(order.id, line)));
    await record({ ...order, payment_status: 'awaiting' }, asShopper(buyer), 'placed');
    if (terms.isPaidAtOnce) await record(order, SYSTEM, 'paid');
    else await refuseHoarding(order, terms);
    await tell(order, 'placed', { actor: asShopper(buyer) });

    // Stock comes late, to hold its rows briefly, but before the payment: nobody pays for what isn't there.
    const wanted = priced.lines.map((line) => ({
      sku: line.sku,
      name: localPackName(line),
      quantity: line.quantity,
    }));
    await takeStock(wanted, {
      actor: { id: buyer.id, name: 'A shopper' },
      reason: 'Sold',
      orderId: order.id,
    });
    await openPayment(order.id, terms.provider, intentOf(request), order.total);
    return terms.isPaidAtOnce ? invoiceAtCheckout(order) : order;
  });
}

async function priceAsShown(request: Checkout['request']): Promise<Priced> {
  const priced = await priceItems(request.items, request.shippingAddress);
  if (request.totalAmount === undefined || request.totalAmount === priced.total) return priced;
  const quote = quoteOf(priced);
  throw new Refusal(409, 'PRICE_CHANGED', say('order.priceChanged', { total: formatRupees(quote.total) }), {
    quote,
  });
}

export function isPayable(order: OrderRow): boolean {
  return order.payment_status === 'awaiting' && order.status !== 'cancelled';
}

export async function placeOrder(checkout: Checkout): Promise<OrderRow> {
  for (;;) {
    const earlier = await placedBefore(checkout);
    if (earlier) return earlier;
    providerFor(checkout.request.paymentMethod);
    const order = await writeOrder(checkout, await priceAsShown(checkout.request));
    if (order) return order;
  }
}
