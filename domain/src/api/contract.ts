import type * as z from 'zod';
import { accountCalls } from './accounts';
import { catalogueCalls } from './catalogue';
import { orderCalls } from './orders';
import { shopCalls } from './shop';

/** Every call of the API, declared once. Plugins bind handlers to these, and the storefront takes its types from them. */
export const contract = { ...shopCalls, ...catalogueCalls, ...accountCalls, ...orderCalls };

export type Contract = typeof contract;
export type CallName = keyof Contract;
/** What a client sends. */
export type Input<Name extends CallName> = z.input<Contract[Name]['input']>;
/** What a handler receives: checked, tidied, and in paise. */
export type CheckedInput<Name extends CallName> = z.output<Contract[Name]['input']>;
export type Answer<Name extends CallName> = z.output<Contract[Name]['answer']>;
