import * as z from 'zod';
import { THEMES } from '../../brand/themes';
import { clearable, errorKey, line, optional, paragraphs } from '../../validation/fields';
import type { Calls } from '../call';
import { picture, publicRead, sentPicture } from '../shapes';

const brand = z.object({
  logo: z.string().nullable().describe('The picture’s address.'),
  icon: z.string().nullable().describe('The picture’s address.'),
  logoPicture: picture.extend({ width: z.number(), height: z.number() }).nullable(),
  tagline: z.string(),
  taglineTa: z.string(),
  description: z.string(),
  descriptionTa: z.string(),
  theme: z.enum(THEMES),
  primaryColor: z.string().describe('The theme’s, unless the shop has its own.'),
  hasOwnColor: z.boolean(),
});
export type Brand = z.output<typeof brand>;

const brandInput = z.object({
  logo: clearable(sentPicture),
  icon: clearable(sentPicture),
  tagline: clearable(line(1000)),
  taglineTa: clearable(line(1000)),
  description: clearable(paragraphs(5000)),
  descriptionTa: clearable(paragraphs(5000)),
  theme: optional(z.enum(THEMES, errorKey('brand.theme'))),
  primaryColor: clearable(line(100)).describe('As `#rrggbb`. Empty goes back to the theme’s.'),
});
export type BrandInput = z.output<typeof brandInput>;

const menuLink = z.object({ label: z.string(), link: z.string() });
export type MenuLink = z.output<typeof menuLink>;

const menus = z.object({
  header: z.array(menuLink),
  footer: z.array(z.object({ heading: z.string(), links: z.array(menuLink) })),
  announcement: z
    .object({ text: z.string(), link: z.string() })
    .nullable()
    .describe('The one that runs now. Its link may be empty.'),
});
export type Menus = z.output<typeof menus>;

export const brandCalls = {
  'GET /api/brand': {
    summary: 'Get the brand',
    ...publicRead,
    answer: brand,
  },
  'PUT /api/brand': {
    summary: 'Change the brand',
    access: 'staff',
    permission: 'content.manage',
    takesPictures: true,
    input: brandInput,
    answer: brand,
  },
  'GET /api/menus': {
    summary: 'Get the menus and the announcement',
    ...publicRead,
    answer: menus,
  },
} satisfies Calls;
