import type * as z from 'zod';
import { accountCalls } from './accounts';
import { cartCalls } from './cart';
import { catalogueCalls } from './catalogue';
import { catalogueEditingCalls } from './catalogue-editing';
import { contactCalls } from './contact';
import { contentCalls } from './content';
import { dealCalls } from './deals';
import { importCalls } from './importing';
import { exportCalls } from './exporting';
import { invoiceCalls } from './invoices';
import { fulfilmentCalls } from './fulfilment';
import { openingCalls } from './opening';
import { orderCalls } from './orders';
import { panelCalls } from './panel';
import { paymentCalls } from './payments';
import { shopCalls } from './shop';
import { signInCalls } from './sign-in';
import { stockCalls } from './stock';
import { takingCalls } from './taking';
import { wishlistCalls } from './wishlist';

/** Every call of the API, declared once. Plugins bind handlers to these, and the storefront takes its types from them. */
export const contract = {
  ...shopCalls,
  ...catalogueCalls,
  ...catalogueEditingCalls,
  ...importCalls,
  ...exportCalls,
  ...stockCalls,
  ...dealCalls,
  ...contentCalls,
  ...contactCalls,
  ...signInCalls,
  ...accountCalls,
  ...cartCalls,
  ...wishlistCalls,
  ...orderCalls,
  ...takingCalls,
  ...paymentCalls,
  ...invoiceCalls,
  ...fulfilmentCalls,
  ...panelCalls,
  ...openingCalls,
};

export type Contract = typeof contract;
export type CallName = keyof Contract;
/** What a client sends. */
export type Input<Name extends CallName> = z.input<Contract[Name]['input']>;
/** What a handler receives: checked, tidied, and in paise. */
export type CheckedInput<Name extends CallName> = z.output<Contract[Name]['input']>;
export type Answer<Name extends CallName> = z.output<Contract[Name]['answer']>;
