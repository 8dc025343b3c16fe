import type * as z from 'zod';
import { accountCalls } from './customers/accounts';
import { blockCalls } from './customers/blocks';
import { brandCalls } from './shop/brand';
import { collectionCalls } from './catalogue/collections';
import { homeCalls } from './catalogue/home';
import { pageCalls } from './catalogue/pages';
import { customerCalls } from './customers/customers';
import { cartCalls } from './customers/cart';
import { catalogueCalls } from './catalogue/products';
import { catalogueEditingCalls } from './catalogue/editing';
import { contactCalls } from './customers/contact';
import { contentCalls } from './catalogue/content';
import { couponCalls } from './catalogue/coupons';
import { dealCalls } from './catalogue/deals';
import { importCalls } from './catalogue/import';
import { redirectCalls } from './catalogue/redirects';
import { exportCalls } from './catalogue/export';
import { invoiceCalls } from './orders/invoices';
import { fulfilmentCalls } from './orders/fulfilment';
import { bookingCalls } from './orders/bookings';
import { setupCalls } from './shop/setup';
import { changeCalls } from './orders/changes';
import { counterCalls } from './orders/counter';
import { packingTableCalls } from './orders/packing-table';
import { parcelCalls } from './orders/parcels';
import { orderCalls } from './orders/orders';
import { panelCalls } from './shop/panel';
import { paymentCalls } from './orders/payments';
import { paymentIssueCalls } from './orders/payment-issues';
import { remittanceCalls } from './orders/remittances';
import { reportCalls } from './orders/reports';
import { reviewCalls } from './customers/reviews';
import { stockAlertCalls } from './customers/stock-alerts';
import { shopCalls } from './shop/shop';
import { signInCalls } from './customers/sign-in';
import { smsCalls } from './shop/sms';
import { staffCalls } from './shop/staff';
import { twoStepCalls } from './customers/two-step';
import { stockCalls } from './catalogue/stock';
import { manualOrderCalls } from './orders/manual-orders';
import { visibilityCalls } from './catalogue/visibility';
import { whatsAppCalls } from './shop/whatsapp';
import { wishlistCalls } from './customers/wishlist';
import { recipientCalls } from './orders/recipients';

/** Every call of the API, declared once. Plugins bind handlers to these, and the storefront takes its types from them. */
export const contract = {
  ...shopCalls,
  ...catalogueCalls,
  ...catalogueEditingCalls,
  ...importCalls,
  ...exportCalls,
  ...redirectCalls,
  ...stockCalls,
  ...dealCalls,
  ...couponCalls,
  ...contentCalls,
  ...brandCalls,
  ...homeCalls,
  ...pageCalls,
  ...collectionCalls,
  ...visibilityCalls,
  ...contactCalls,
  ...smsCalls,
  ...whatsAppCalls,
  ...signInCalls,
  ...twoStepCalls,
  ...accountCalls,
  ...blockCalls,
  ...customerCalls,
  ...cartCalls,
  ...wishlistCalls,
  ...orderCalls,
  ...manualOrderCalls,
  ...changeCalls,
  ...parcelCalls,
  ...recipientCalls,
  ...packingTableCalls,
  ...counterCalls,
  ...paymentCalls,
  ...paymentIssueCalls,
  ...remittanceCalls,
  ...invoiceCalls,
  ...reportCalls,
  ...fulfilmentCalls,
  ...bookingCalls,
  ...panelCalls,
  ...setupCalls,
  ...staffCalls,
  ...reviewCalls,
  ...stockAlertCalls,
};

export type Contract = typeof contract;
export type CallName = keyof Contract;
/** What a client sends. */
export type Input<Name extends CallName> = z.input<Contract[Name]['input']>;
/** What a handler receives: checked, tidied, and in paise. */
export type CheckedInput<Name extends CallName> = z.output<Contract[Name]['input']>;
export type Answer<Name extends CallName> = z.output<Contract[Name]['answer']>;
/** What it answers staff who may not see an order's amounts. Few calls have one. */
export type OutlineAnswer<Name extends CallName> = z.output<
  Extract<Contract[Name], { outlineAnswer: unknown }>['outlineAnswer']
>;
