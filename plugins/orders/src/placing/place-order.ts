import { assertNotBlocked, lockAccount, rememberAddress } from '@porunai/accounts/service';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { formatPaise } from '@porunai/domain/money/paise';
import { amountAskedOf, isHeld } from '@porunai/domain/orders/balance';
import { transition } from '@porunai/domain/orders/lifecycle';
import { orderNumberOf } from '@porunai/domain/orders/order-number';
import { newOrderState, type OrderState } from '@porunai/domain/orders/state';
import type { TaxDocuments } from '@porunai/invoices/service';
import { now, secondsFromNow } from '@porunai/kit/clock';
import { inTransaction, together } from '@porunai/kit/db/database';
import { insertAll, insertIfNew } from '@porunai/kit/db/inserts';
import { newId } from '@porunai/kit/db/ids';
import { ApiError, invalid } from '@porunai/kit/http/errors';
import { consumeRateLimit, type RateLimit } from '@porunai/kit/http/rate-limits';
import { assertPinMatches } from '@porunai/kit/places/addresses';
import {
  createPayment,
  offeredProviders,
  providerFor,
  summarisePayments,
  termsFor,
  termsOf,
  type NewPayment,
  type ProviderTerms,
} from '@porunai/payments/service';
import { guesserOf, staffGuesserOf } from '../coupons/redeem';
import { claimUse, customerKeyOf } from '../coupons/uses';
import { plannedDispatch, reserveDispatchDay } from '../freshness/reserve-day';
import { invoiceAtCheckout } from '../invoicing/issue-documents';
import { applyEvent } from '../lifecycle/apply-event';
import { changeOrder, lockOrder } from '../lifecycle/change-order';
import { historyEntry, saveHistory, SYSTEM, type Actor } from '../lifecycle/history';
import type { LoadedOrder } from '../lifecycle/load';
import { frozenPack, lineRows, stateColumns } from '../lifecycle/rows';
import { applyStockMoves, stockMoves } from '../lifecycle/stock';
import { agreeToWhatsApp } from '../notifications/buyer-whatsapp';
import { notify } from '../notifications/notify';
import { choosePayment, recordPayment } from '../payments/payments';
import { linkTo } from '../queries/links';
import { searchTextFor } from '../queries/search-text';
import { columnsForMany, saveRecipients } from '../recipients/placing';
import { assertRecipientsUnrestricted } from '../recipients/restrictions';
import { lines, orders, type NewHistoryRow, type OrderRow } from '../tables';
import { assertWithinReach } from './dispatch-days';
import type { Draft } from './drafts';
import { admitGuest, countGuestTry, isGuestOrder } from './guests';
import { atTheShop, billingColumns, recipientColumns } from './parties';
import { assertExpectedTotal, priceItems, goodsToPlan, type PricedOrder } from './quote';
import { assertUnrestricted } from './restrictions';
import { assertMayAgreeTo, assertWithinDiscountLimit } from './staff-limits';
import { assertUnpaidLimit } from './unpaid-limit';

export interface Placed {
  order: OrderRow;
  /** All that was written, which spares the answer from reading it back. */
  fresh?: LoadedOrder & { history: NewHistoryRow[]; payment?: NewPayment; documents?: TaxDocuments };
}

const ORDERS_PER_SHOPPER: RateLimit = { name: 'orders', limit: 120, perSeconds: 60 * 60 };
const SECRET_KEY_LENGTH = 32;

/** Places an order from the web, the phone or the counter. A repeat of a request gives the order that it placed. */
export async function placeOrder(draft: Draft, actor: Actor): Promise<Placed> {
  if (draft.gift && draft.shippingAddress && draft.payment.method === 'cod')
    throw invalid({ paymentMethod: 'gift.cash' });
  for (;;) {
    // A repeat is rare, so it is looked for only when the key is taken, or when prices or stock now refuse it.
    try {
      const priced = await priceAndCheck(draft, actor);
      const placed = (await inTransaction(() => write(draft, priced, actor))) ?? (await placedBefore(draft));
      if (placed) return placed;
    } catch (error) {
      const before = error instanceof ApiError && (await placedBefore(draft));
      if (before) return before;
      throw error;
    }
  }
}

async function placedBefore(draft: Draft): Promise<Placed | undefined> {
  const { accountId, idempotencyKey, requestHash, shopper } = draft;
  if (idempotencyKey === null) return undefined;
  const order = await orders().where({ account_id: accountId, idempotency_key: idempotencyKey }).first();
  if (!order || order.request_hash === requestHash) return order && { order };
  // A guest has no list to look in. A key that nobody could guess shows that the order is theirs.
  const isProof =
    isGuestOrder(order) && idempotencyKey.length - (shopper?.buyerKey.length ?? 0) > SECRET_KEY_LENGTH;
  throw new ApiError(
    409,
    'KEY_REUSED',
    formatMessage('order.keyReused'),
    isProof ? { link: linkTo(order) } : {},
  );
}

async function priceAndCheck(draft: Draft, actor: Actor): Promise<PricedOrder> {
  const { items, recipients, discount, couponCode, shippingAddress: to, shopper, accountId } = draft;
  const isByAdmin = actor.role === 'admin';
  if (isByAdmin) assertMayAgreeTo(draft, actor.caller);
  else providerFor(draft.payment.method);
  if (shopper && !accountId) {
    if (draft.payment.method === 'cod') throw new ApiError(401, 'UNAUTHORIZED', formatMessage('guest.cash'));
    await countGuestTry(shopper.address);
  }
  if (to && !draft.despiteLimits) assertPinMatches(to, 'shippingAddress');
  const priced = await priceItems({
    items,
    recipients,
    discount,
    couponCode,
    guesser: shopper ? guesserOf(accountId ?? undefined, shopper.address) : staffGuesserOf(actor.caller),
    to: recipients ? null : (to ?? 'collected'),
    pin: to?.postalCode ?? null,
    isCashOnDelivery: draft.payment.method === 'cod',
    isByAdmin,
  });
  if (isByAdmin) assertWithinDiscountLimit(priced, actor.caller);
  if (!draft.despiteLimits && priced.recipients) assertRecipientsUnrestricted(priced.recipients, priced);
  else if (!draft.despiteLimits) assertUnrestricted(priced.lines, priced);
  await assertExpectedTotal(priced, draft.totalAmount);
  if ((draft.advance ?? draft.received?.amount ?? 0) > priced.total)
    throw invalid({ 'advance.amount': 'payment.advanceTooLarge' });
  if (draft.dueDate) assertWithinReach(draft.dueDate, 'dueDate');
  return priced;
}

/** The buyer of the admin's order chooses how to pay later, and has as long as they like. A total of nothing needs no provider. */
function paymentTermsOf({ payment }: Draft, { total }: PricedOrder, isByAdmin: boolean): ProviderTerms {
  if (isByAdmin) return termsOf(payment.method === 'cod' ? 'cod' : 'shop');
  return total === 0 ? termsOf('shop') : termsFor(payment, total);
}

function lockShopper({ accountId, buyer, gift, shippingAddress }: Draft): Promise<unknown> {
  if (!accountId) return admitGuest(buyer);
  return gift || !shippingAddress ? lockAccount(accountId) : rememberAddress(accountId, shippingAddress);
}

/** Its first step is a lock, so one shopper's orders count against the limits one at a time. */
function admitShopper(draft: Draft, buyerKey: string): Promise<unknown> {
  return together(
    () => lockShopper(draft),
    () => assertNotBlocked(buyerKey),
    () => consumeRateLimit(ORDERS_PER_SHOPPER, draft.accountId ?? buyerKey),
  );
}

/** The order, its day, its stock, its payment, its invoice and its messages, together or not at all. */
async function write(draft: Draft, priced: PricedOrder, actor: Actor): Promise<Placed | undefined> {
  const { shopper, payment: intent } = draft;
  const isByAdmin = actor.role === 'admin';
  const terms = paymentTermsOf(draft, priced, isByAdmin);
  const id = newId();
  const unpaid = stateOf(id, draft, priced, terms);
  const asked = amountAskedOf(unpaid);
  const step = transition(
    unpaid,
    terms.isPaidAtOnce ? { type: 'paymentArrives', amount: asked } : { type: 'placed' },
  );
  const state = 'state' in step ? step.state : unpaid;

  const { dispatchDate, arriveBy, despiteLimits } = draft;
  const wanted = { ...goodsToPlan(priced, despiteLimits, draft.channel), dispatchDate, arriveBy, isByAdmin };
  const { ownDays: plannedDays, ...dispatch } = await plannedDispatch(wanted, despiteLimits);
  const hold_until = isHeld(state) ? secondsFromNow(terms.holdSeconds ?? 0) : null;
  // Nothing is written when the key, or by rare chance the order number, is taken.
  const inserted = await insertIfNew(orders, { ...rowOf(id, draft, state, priced), ...dispatch, hold_until });
  if (!inserted) return undefined;
  const sold = lineRows(id, state, priced.lines.map(frozenPack));
  await together(
    () => insertAll(lines, sold),
    () => shopper && admitShopper(draft, shopper.buyerKey),
  );

  const { order, ownDays = plannedDays } = await reserveDispatchDay(inserted, wanted, despiteLimits);
  const people = await saveRecipients(order, state, priced.recipients, ownDays);
  if (priced.coupon) await claimUse(priced.coupon, order, draft.customer);
  const history = [historyEntry({ ...order, payment_status: 'awaiting' }, actor, 'placed')];
  if (terms.isPaidAtOnce) history.push(historyEntry(order, SYSTEM, 'paid', formatPaise(asked)));
  else if (shopper && asked > 0) await assertUnpaidLimit(order, terms, shopper.address);
  const written = { order, lines: sold, ...people, state };
  if (draft.whatsappNews) await agreeToWhatsApp(order, isByAdmin ? 'staff' : 'checkout');

  // Stock comes late, to hold its rows briefly. It is before the payment, so that "sold out" is said before "declined".
  const [, , , payment] = await together(
    () => saveHistory(history),
    () => !isByAdmin && notify(written, 'placed', { actor, withoutWhatsApp: !draft.whatsappNews }),
    () => applyStockMoves(id, stockMoves(undefined, written), actor, 'Sold'),
    () => (asked > 0 ? createPayment(id, terms.provider, intent, asked) : undefined),
  );
  const loaded = { ...written, payments: summarisePayments(payment ? [payment] : []) };
  const documents = state.isInvoiced ? await invoiceAtCheckout(loaded) : undefined;
  return isByAdmin
    ? settleAtOnce(id, draft, asked > 0, actor)
    : { order, fresh: { ...loaded, history, payment, documents } };
}

/** Money that came with the admin's order arrives as any other would. The buyer then hears of it all in one message. */
async function settleAtOnce(id: string, draft: Draft, isPayable: boolean, actor: Actor): Promise<Placed> {
  const { received, payment: intent } = draft;
  const context = { actor, isSilent: true };
  const isTestPayment =
    offeredProviders()[intent.method] === 'test' && Object.values(intent.details).some(Boolean);
  if (isPayable && received) await recordPayment(id, received, context);
  else if (isPayable && isTestPayment) await choosePayment(id, intent, context);
  if (draft.isHandedOver)
    await changeOrder(id, (locked) =>
      applyEvent(locked, { type: 'adminSets', status: 'delivered' }, context),
    );
  const placed = await lockOrder(id);
  await notify(placed, 'placed', { actor });
  return { order: placed.order };
}

function stateOf(id: string, draft: Draft, priced: PricedOrder, terms: ProviderTerms): OrderState {
  return newOrderState(
    {
      number: orderNumberOf(id),
      deliveryFee: (priced.deliveryFee ?? 0) + priced.codFee,
      codFee: priced.codFee,
      discountPercent: draft.discount?.percent ?? null,
      waitsForShopper: terms.holdSeconds !== undefined,
      isCashOnDelivery: draft.payment.method === 'cod',
      isOnCredit: Boolean(draft.dueDate),
      advance: draft.advance ?? 0,
    },
    priced.lines,
    priced.recipients?.map(({ deliveryFee }) => deliveryFee),
  );
}

function rowOf(id: string, draft: Draft, state: OrderState, { coupon }: PricedOrder): Partial<OrderRow> {
  const parties = {
    ...draft.buyer,
    ...recipientColumns(draft.shippingAddress ?? atTheShop(draft.buyer)),
    is_collected: !draft.shippingAddress,
    gift_note: draft.gift?.note ?? null,
    ...(draft.recipients && columnsForMany(draft.buyer, draft.recipients)),
  };
  const row = {
    ...{ id, number: state.number, channel: draft.channel, account_id: draft.accountId },
    ...parties,
    buyer_key: draft.shopper?.buyerKey ?? null,
    ...billingColumns(draft.business, parties),
    ...stateColumns(state, draft.dueDate ?? null),
    payment_method: draft.payment.method,
    advance: state.advance,
    arrive_by: draft.arriveBy ?? null,
    due_date: draft.dueDate ?? null,
    discount_reason: draft.discount?.reason ?? null,
    ...(coupon && {
      coupon_id: coupon._id,
      coupon_code: coupon.code,
      coupon_customer: customerKeyOf(draft.customer),
      has_free_delivery: coupon.freeDelivery,
    }),
    note: draft.note ?? null,
    idempotency_key: draft.idempotencyKey,
    request_hash: draft.requestHash,
    created_at: now(),
  };
  return { ...row, search_text: searchTextFor(row) };
}
