import * as z from 'zod';
import { CREDIT_CAUSES } from '../../../orders/step';
import { ALL_METHODS, PROVIDER_NAMES } from '../../../money/payment';

export const refund = z.object({
  _id: z.string(),
  amount: z.number(),
  reason: z.string(),
  status: z
    .enum(['sending', 'owed', 'paid'])
    .describe(
      '`sending`: the provider has yet to process it. `owed`: it can’t or it failed, so the admin must ' +
        'see to it.',
    ),
  provider: z.enum(PROVIDER_NAMES).describe('Of the payment that it gives back.'),
  createdAt: z.iso.datetime(),
});
export type Refund = z.output<typeof refund>;

export const payment = z.object({
  _id: z.string(),
  method: z.enum(ALL_METHODS),
  amount: z.number(),
  reference: z.string().optional(),
  createdAt: z.iso.datetime(),
});
export type Payment = z.output<typeof payment>;

export const invoice = z.object({
  _id: z.string(),
  number: z.string(),
  total: z.number(),
  issuedAt: z.iso.datetime(),
});

export const tax = z
  .object({ taxable: z.number(), cgst: z.number(), sgst: z.number(), igst: z.number() })
  .describe('On a plain invoice, all of it is `taxable`.');

export const creditNote = z.object({
  _id: z.string(),
  number: z.string(),
  refundId: z.string().optional(),
  cause: z.enum(CREDIT_CAUSES),
  amount: z.number(),
  tax,
  issuedAt: z.iso.datetime(),
});

export const howToPay = z.object({
  provider: z
    .enum(PROVIDER_NAMES)
    .describe(
      '`test`: it is paid. `razorpay`: open Razorpay’s checkout with `keyId` and `providerOrderId`, and ' +
        'then confirm. `upi`: pay to `upiAddress` or by `upiLink`, and then report the reference. `cod`: ' +
        'nothing to do. `shop`: staff entered it, or recorded its money.',
    ),
  keyId: z.string().optional(),
  providerOrderId: z.string().optional(),
  callbackKey: z
    .string()
    .optional()
    .describe('For the holder of a private link: the `key` that lets Razorpay’s callback lead back to it.'),
  upiAddress: z.string().optional(),
  upiLink: z.string().optional(),
});
export type HowToPay = z.output<typeof howToPay>;
