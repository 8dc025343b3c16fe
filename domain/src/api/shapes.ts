import * as z from 'zod';
import { line, wholeNumber } from '../validation/fields';

// What several parts of the contract share.

export const picture = z.object({
  src: z.string(),
  srcSet: z.string(),
  thumbnail: z.string(),
  alt: z.string(),
});
export type Picture = z.output<typeof picture>;

export const pictured = z.object({
  image: z.string().describe('A path on the shop, or a whole address for a picture at Cloudinary.'),
  imageUrl: z.string().describe('Always a whole address.'),
  picture: picture.nullable(),
});
export type Pictured = z.output<typeof pictured>;

export const sentPicture = z
  .union([z.file(), z.string().trim()])
  .describe('A file, a `data:` address, or an address that the shop has served.');
export type SentPicture = File | string;

export const byId = z.object({ id: line(200) });
/** For a list that is served as a bare array. */
export const listPage = z.object({
  page: wholeNumber(1, 100_000).default(1),
  limit: wholeNumber(1, 1000).default(1000),
});
/** For a call that moves money or stock. */
export const takesKey = {
  headers: { 'Idempotency-Key': 'A retry with the same key changes nothing more.' },
} as const;
export const publicRead = { access: 'anyone', cached: true, input: z.object({}) } as const;

export const deletion = {
  access: 'staff',
  input: byId,
  answer: z.object({ success: z.literal(true), message: z.string() }),
} as const;
export const contentDeletion = { ...deletion, permission: 'content.manage' } as const;
