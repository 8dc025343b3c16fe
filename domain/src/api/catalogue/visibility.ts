import * as z from 'zod';
import type { Calls } from '../call';

const note = z.object({
  /** A few words for a list. What is true of most entries in a large shop has none. */
  label: z.string().optional(),
  reason: z.string(),
});
export type VisibilityNote = z.output<typeof note>;

const visibility = z.object({
  /** Whether shoppers can see it anywhere. */
  isShown: z.boolean(),
  /** Where it, or a part of it, is not shown, and why. */
  notes: z.array(note),
});
export type Visibility = z.output<typeof visibility>;

/** The types of content whose entries can be saved and yet not shown. */
export const HIDEABLE_TYPES = [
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
    access: 'editor',
    permission: 'content.manage',
    input: z.object({
      type: z.enum(HIDEABLE_TYPES),
      /** Up to 100, with commas between. */
      ids: z.string().regex(/^\w{1,40}(,\w{1,40}){0,99}$/),
    }),
    answer: z.array(visibility.extend({ _id: z.string() })),
  },
} satisfies Calls;
