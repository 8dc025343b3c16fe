import type { CustomerAddress, CustomerOrder } from '@porunai/domain/api/customers/customers';
import { toRupees, type Paise } from '@porunai/domain/money/paise';
import { countOf, isoTime, skipLocked } from '@porunai/kit/db/database';
import { isGuestOrder } from '../placing/guests';
import { UNNAMED } from '../placing/parties';
import { orders, type OrderRow } from '../tables';
import { debtOf } from './balances';

// The orders, as the list of customers follows them.

export interface Purchase {
  orderId: string;
  /** Null for an order that the admin entered, or a guest's. With one, the rest of the buyer is only what they typed. */
  accountId: string | null;
  /** Nobody has proved or vouched for anything about its buyer. */
  isGuest: boolean;
  /** Money has come for it, or none was needed. */
  isPaidFor: boolean;
  name: string;
  phone: string | null;
  email: string | null;
  /** Unless it was a gift, or collected. */
  address: CustomerAddress | null;
  /** It isn't cancelled, or the shop kept money for it. */
  stands: boolean;
  spent: Paise;
  owed: Paise;
  createdAt: Date;
}

function purchaseOf(row: OrderRow): Purchase {
  const {
    recipient_name: name,
    recipient_phone: phone,
    street,
    district,
    state,
    postal_code: postalCode,
  } = row;
  const isOwnParcel = !row.is_collected && row.gift_note === null;
  return {
    orderId: row.id,
    accountId: row.account_id,
    isGuest: isGuestOrder(row),
    isPaidFor: row.sales > 0 || Boolean(row.is_invoiced),
    name: row.buyer_name === UNNAMED ? '' : row.buyer_name,
    phone: row.buyer_phone || null,
    email: row.buyer_email,
    address: isOwnParcel ? { name, phone, street, district, state, postalCode } : null,
    stands: row.status !== 'cancelled' || row.sales > 0,
    spent: row.sales,
    owed: debtOf(row),
    createdAt: new Date(row.created_at),
  };
}

export function countChangedPurchases(): Promise<number> {
  return countOf(orders().whereRaw('is_changed'));
}

/** The oldest that are new or changed since they were last taken. Call it in a transaction. It waits for no lock. */
export async function takeChangedPurchases(limit: number): Promise<Purchase[]> {
  const rows = await skipLocked(orders().whereRaw('is_changed').orderBy('serial').limit(limit));
  const serials = rows.map(({ serial }) => serial);
  if (serials.length > 0) await orders().whereIn('serial', serials).update({ is_changed: false });
  return rows.map(purchaseOf);
}

/** Those that have no account, for a phone number, or for an e-mail address alone. */
export function manualOrderIdsOf(buyer: { phone: string } | { email: string }): Promise<string[]> {
  const columns =
    'phone' in buyer ? { buyer_phone: buyer.phone } : { buyer_phone: '', buyer_email: buyer.email };
  return orders()
    .where({ account_id: null, ...columns })
    .pluck('id');
}

/** Newest first. */
export async function ordersInBrief(ids: string[]): Promise<CustomerOrder[]> {
  return (await orders().whereIn('id', ids).orderBy('serial', 'desc')).map((row) => ({
    _id: row.id,
    orderNumber: row.number,
    createdAt: isoTime(row.created_at),
    status: row.status,
    isCollected: row.is_collected ? true : undefined,
    total: toRupees(row.total),
    balanceDue: toRupees(debtOf(row)),
  }));
}
