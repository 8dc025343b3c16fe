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
import { invoiceCalls } from './money/invoices';
import { fulfilmentCalls } from './orders/fulfilment';
import { bookingCalls } from './orders/bookings';
import { setupCalls } from './shop/setup';
import { changeCalls } from './orders/changes';
import { counterCalls } from './orders/counter';
import { packingTableCalls } from './orders/packing-table';
import { parcelCalls } from './orders/parcels';
import { orderCalls } from './orders/orders';
import { panelCalls } from './shop/panel';
import { paymentCalls } from './money/payments';
import { paymentIssueCalls } from './money/payment-issues';
import { remittanceCalls } from './money/remittances';
import { reportCalls } from './money/reports';
import { reviewCalls } from './customers/reviews';
import { stockAlertCalls } from './customers/stock-alerts';
import { shopCalls } from './shop/shop';
import { signInCalls } from './customers/sign-in';
import { smsCalls } from './shop/sms';
import { staffCalls } from './shop/staff';
import { twoStepCalls } from './customers/two-step';
import { batchCalls } from './catalogue/batches';
import { boxCalls } from './catalogue/boxes';
import { stockCalls } from './catalogue/stock';
import { manualOrderCalls } from './orders/manual-orders';
import { visibilityCalls } from './catalogue/visibility';
import { whatsAppCalls } from './shop/whatsapp';
import { wishlistCalls } from './customers/wishlist';
import { recipientCalls } from './orders/recipients';
import { correctionCalls } from './orders/corrections';
import { quoteCalls } from './orders/quotes';
import { refundCalls } from './money/refunds';

/** Every call of the API, declared once. Each subject is a page of the reference. */
export const callsBySubject = {
  'sign-in': { ...signInCalls, ...twoStepCalls },
  accounts: accountCalls,
  products: { ...catalogueCalls, ...catalogueEditingCalls, ...boxCalls },
  stock: { ...stockCalls, ...batchCalls },
  import: { ...importCalls, ...exportCalls },
  offers: { ...couponCalls, ...dealCalls },
  content: {
    ...homeCalls,
    ...brandCalls,
    ...pageCalls,
    ...collectionCalls,
    ...contentCalls,
    ...visibilityCalls,
  },
  redirects: redirectCalls,
  cart: { ...cartCalls, ...wishlistCalls },
  orders: { ...quoteCalls, ...orderCalls },
  'manual-orders': { ...manualOrderCalls, ...changeCalls, ...correctionCalls },
  counter: counterCalls,
  payments: { ...paymentCalls, ...refundCalls },
  'money-to-check': { ...paymentIssueCalls, ...remittanceCalls },
  invoices: { ...invoiceCalls, ...reportCalls },
  packing: { ...fulfilmentCalls, ...packingTableCalls },
  parcels: { ...parcelCalls, ...recipientCalls },
  couriers: bookingCalls,
  customers: { ...customerCalls, ...blockCalls },
  reviews: { ...reviewCalls, ...stockAlertCalls },
  messages: { ...contactCalls, ...smsCalls, ...whatsAppCalls },
  settings: shopCalls,
  panel: { ...panelCalls, ...setupCalls },
  staff: staffCalls,
};
export type Subject = keyof typeof callsBySubject;

/** A union of objects, as one object that has the fields of them all. */
type Merged<Each> = (Each extends unknown ? (each: Each) => void : never) extends (all: infer All) => void
  ? { [Name in keyof All]: All[Name] }
  : never;

export type Contract = Merged<(typeof callsBySubject)[Subject]>;
/** Plugins bind handlers to these, and the storefront takes its types from them. */
export const contract: Contract = Object.assign({}, ...Object.values(callsBySubject));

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
