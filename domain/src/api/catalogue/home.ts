import * as z from 'zod';
import { HOME_PARTS, PROMISES } from '../../pages/home';
import type { Calls } from '../call';
import { picture, publicRead } from '../shapes';
import { about, banner, testimonial } from './content';
import { deal } from './deals';
import { group, product } from './products';

/** Where they are empty, a section has its standard words, or none. */
const words = z.object({ heading: z.string(), text: z.string() });
export type SectionWords = z.output<typeof words>;

const section = z.discriminatedUnion('kind', [
  words.extend({ kind: z.enum(Object.values(HOME_PARTS)) }),
  z.object({ kind: z.literal('promises'), items: z.array(words.extend({ about: z.enum(PROMISES) })) }),
  words.extend({ kind: z.literal('collection'), link: z.string(), products: z.array(product) }),
  words.extend({
    kind: z.literal('story'),
    picture: picture.nullable(),
    buttonText: z.string(),
    link: z.string(),
  }),
  words.extend({ kind: z.literal('video'), videoId: z.string(), picture: picture.nullable() }),
]);
export type HomeSection = z.output<typeof section>;
export type SectionOf<Kind> = Extract<HomeSection, { kind: Kind }>;

export const homeCalls = {
  'GET /api/home': {
    summary: 'Get what the home page shows',
    ...publicRead,
    answer: z.object({
      sections: z
        .array(section)
        .describe('Those that are shown, in their order. The standard ones show the other fields.'),
      banners: z.array(banner),
      deal: deal.nullable(),
      about: about.nullable(),
      testimonials: z.array(testimonial),
      trending: z.array(product),
      districts: z.array(group),
      shelves: z.array(z.object({ category: group, products: z.array(product) })),
    }),
  },
} satisfies Calls;
