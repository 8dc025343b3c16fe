import { createHash } from 'node:crypto';
import { addressInLines, type Address } from '@porunai/domain/delivery/address';
import type { CheckedInput } from '@porunai/domain/api/contract';
import { orderNumberOf } from '@porunai/domain/orders/order-number';
import { TAMIL_NADU } from '@porunai/domain/delivery/places';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { newId } from '@porunai/kit/db/ids';
import { invalid, ApiError } from '@porunai/kit/http/errors';
import { settings } from '@porunai/kit/config/settings';
import type { Dispatch } from './dispatch-days';
import type { PricedOrder, PricedLine } from './quote';
import { searchTextFor } from '../queries/search-text';
import { lines, orders, type Handling, type OrderRow, type SoldLine } from '../tables';

// What a shopper's checkout and the admin's entry have in common.

/** One try at placing an order. An account of null is the admin's entry. */
export interface Attempt {
  request: Pick<
    CheckedInput<'POST /api/admin/orders'>,
    'shippingAddress' | 'paymentMethod' | 'gift' | 'business'
  >;
  accountId: string | null;
  idempotencyKey: string | null;
}

export type Buyer = Pick<OrderRow, 'buyer_name' | 'buyer_phone' | 'buyer_email' | 'buyer_language'>;
type OrderFields = Buyer &
  Dispatch &
  Pick<OrderRow, 'channel' | 'payment_status' | 'payment_method' | 'hold_until'> &
  Partial<Pick<OrderRow, 'note'>>;

/** Stands for a buyer at the counter who gave no name. */
export const UNNAMED = 'Walk-in customer';

function hashOf({ request }: Attempt): string {
  return createHash('sha256').update(JSON.stringify(request)).digest('hex');
}

async function placedBefore(attempt: Attempt): Promise<{ order: OrderRow } | undefined> {
  const { accountId, idempotencyKey } = attempt;
  if (idempotencyKey === null) return undefined;
  const order = await orders().where({ account_id: accountId, idempotency_key: idempotencyKey }).first();
  if (order && order.request_hash !== hashOf(attempt))
    throw new ApiError(409, 'KEY_REUSED', formatMessage('order.keyReused'));
  return order && { order };
}

/** Gives the order that this key has placed, or else places one. `place` gives undefined if `insertOrder` did. */
export async function placeOnce<Placed>(
  attempt: Attempt,
  place: () => Promise<Placed | undefined>,
): Promise<Placed | { order: OrderRow }> {
  const { gift, paymentMethod, shippingAddress } = attempt.request;
  if (gift && shippingAddress && paymentMethod === 'cod') throw invalid({ paymentMethod: 'gift.cash' });
  for (;;) {
    // A repeat is rare, so it is looked for only when the key is taken, or when prices or stock now refuse it.
    try {
      const placed = (await place()) ?? (await placedBefore(attempt));
      if (placed) return placed;
    } catch (error) {
      const before = error instanceof ApiError && (await placedBefore(attempt));
      if (before) return before;
      throw error;
    }
  }
}

export function recipientColumns(
  to: Address,
): Pick<
  OrderRow,
  `recipient_${'name' | 'phone' | 'email'}` | 'street' | 'district' | 'state' | 'postal_code'
> {
  return {
    recipient_name: to.name,
    recipient_phone: to.phone,
    recipient_email: to.email ?? null,
    street: to.street,
    district: to.district,
    state: to.state,
    postal_code: to.postalCode,
  };
}

function atTheShop({ buyer_name: name, buyer_phone: phone }: Buyer): Address {
  return { name, phone, street: '', district: settings().homeDistrict, state: TAMIL_NADU, postalCode: '' };
}

function billingColumns(
  { business, gift, shippingAddress }: Attempt['request'],
  buyer: Buyer,
): Pick<OrderRow, 'buyer_gstin' | 'billing_name' | 'billing_address'> {
  if (!business) return { buyer_gstin: null, billing_name: null, billing_address: null };
  // Only a parcel that goes to the buyer says where the buyer is.
  const ownAddress = !gift && shippingAddress && addressInLines(shippingAddress);
  const billingAddress = business.billingAddress ?? ownAddress;
  if (!billingAddress) throw invalid({ 'business.billingAddress': 'business.address' });
  const name = business.name ?? buyer.buyer_name;
  if (!name || name === UNNAMED) throw invalid({ 'business.name': 'address.name' });
  return { buyer_gstin: business.gstin, billing_name: name, billing_address: billingAddress };
}

function rowOf(
  attempt: Attempt,
  priced: PricedOrder,
  particulars: OrderFields,
): Omit<OrderRow, 'serial' | keyof Handling> {
  const { request } = attempt;
  const id = newId();
  const row = {
    id,
    number: orderNumberOf(id),
    status: 'pending',
    to_do: null,
    account_id: attempt.accountId,
    ...particulars,
    ...recipientColumns(request.shippingAddress ?? atTheShop(particulars)),
    is_collected: !request.shippingAddress,
    gift_note: request.gift?.note ?? null,
    ...billingColumns(request, particulars),
    subtotal: priced.subtotal,
    delivery_fee: priced.deliveryFee ?? 0,
    total: priced.total,
    invoicing: null,
    idempotency_key: attempt.idempotencyKey,
    request_hash: hashOf(attempt),
    created_at: now(),
  } as const;
  return { ...row, search_text: searchTextFor(row) };
}

function frozenLine(orderId: string, line: PricedLine): SoldLine {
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
    shipping_grams: line.shippingGrams,
    is_made_to_order: line.isMadeToOrder,
  };
}

/** The order and its frozen lines. Writes nothing and gives undefined when the key, or by rare chance the order number, is taken. */
export async function insertOrder(
  attempt: Attempt,
  priced: PricedOrder,
  particulars: OrderFields,
): Promise<{ order: OrderRow; lines: SoldLine[] } | undefined> {
  const [order] = await orders()
    .insert(rowOf(attempt, priced, particulars))
    .onConflict()
    .ignore()
    .returning('*');
  if (!order) return undefined;
  const frozen = priced.lines.map((line) => frozenLine(order.id, line));
  await lines().insert(frozen);
  return { order, lines: frozen };
}
