import * as z from 'zod';
import type { Calls } from '../call';

const note = z.object({
  label: z
    .string()
    .optional()
    .describe('A few words for a list. What is true of most entries in a large shop has none.'),
  reason: z.string(),
});
export type VisibilityNote = z.output<typeof note>;

const visibility = z.object({
  isShown: z.boolean().describe('Whether shoppers can see it anywhere.'),
  notes: z.array(note).describe('Where it, or a part of it, is not shown, and why.'),
});
export type Visibility = z.output<typeof visibility>;

/** The types of content whose entries can be saved and yet not shown. */
const HIDEABLE_TYPES = [
  'product',
  'category',
  'district',
  'deal',
  'testimonial',
  'banner',
  'faq',
  'policy',
  'about',
  'page',
  'collection',
  'announcement',
  'menu',
  'home',
] as const;
export type HideableType = (typeof HIDEABLE_TYPES)[number];

export const visibilityCalls = {
  'GET /api/visibility/:type': {
    summary: 'See why shoppers don’t see an entry',
    access: 'editor',
    permission: 'content.manage',
    input: z.object({
      type: z.enum(HIDEABLE_TYPES),
      ids: z
        .string()
        .regex(/^\w{1,40}(,\w{1,40}){0,99}$/)
        .describe('Up to 100, with commas between.'),
    }),
    answer: z.array(visibility.extend({ _id: z.string() })),
  },
} satisfies Calls;
