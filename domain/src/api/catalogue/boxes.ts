import * as z from 'zod';
import { boxFault } from '../../catalogue/rules/box';
import { ZONES } from '../../delivery/zones';
import { errorKey, json } from '../../validation/fields';
import type { Calls } from '../call';
import { packCount } from '../customers/packs';
import { labelFacts } from './products';

const box = z
  .object({
    contents: z.array(packCount).optional(),
    fillable: z.object({ size: z.number(), choices: z.array(z.string()) }).optional(),
  })
  .refine((sent) => !boxFault(sent), errorKey('field.invalid'));

export const boxCalls = {
  'GET /api/boxes/preview': {
    summary: 'Preview a gift box',
    description:
      'Gives the GST rate, stock, label and zones that would follow from these contents or choices.',
    access: 'editor',
    permission: 'content.manage',
    input: z.object({ box: json(box).describe('JSON, with either `contents` or `fillable`.') }),
    answer: labelFacts.extend({
      hsn: z.string().nullable(),
      gstPercent: z.number().describe('The highest among them.'),
      zones: z.array(z.enum(ZONES)),
      quantity: z
        .number()
        .nullable()
        .describe('How many boxes the stock makes. Null if no count limits them.'),
      notOnSale: z.array(z.string()),
    }),
  },
} satisfies Calls;
