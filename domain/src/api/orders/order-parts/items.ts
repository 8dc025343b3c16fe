import * as z from 'zod';
import { boxFields } from '../../customers/packs';

export const item = z.object({
  sku: z.string(),
  productId: z.string(),
  name: z.string(),
  weight: z.string(),
  image: z.string(),
  quantity: z.number(),
  price: z.number(),
  originalPrice: z.number().optional().describe('The list price, where a deal made the pack cheaper.'),
  lineTotal: z.number(),
  discount: z.number().describe('Its share of the order’s discount.'),
  netTotal: z.number().describe('What is left to pay for the line.'),
  ...boxFields.shape,
});
export type PricedItem = z.output<typeof item>;

export const orderItem = item.extend({
  lineId: z.string().describe('A pack at two prices is two lines.'),
  refundedQuantity: z
    .number()
    .optional()
    .describe('How many of them have been refunded or taken back, if any.'),
  quantityToSend: z.number().describe('How many are still to leave the shop.'),
  refundableAmount: z.number().describe('What refunds by name have yet to give back of `netTotal`.'),
});
export type OrderItem = z.output<typeof orderItem>;
