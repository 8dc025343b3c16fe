import * as z from 'zod';
import { clearable, errorKey, json, line, optional, paragraphs, wholeNumber } from '../../validation/fields';
import type { Calls } from '../call';
import { byId, contentDeletion, picture, pictured, publicRead, sentPicture } from '../shapes';

export const question = z.object({ question: z.string(), answer: z.string() });

export const testimonial = pictured.extend({
  _id: z.string(),
  name: z.string(),
  location: z.string(),
  rating: z.number(),
  comment: z.string(),
  productId: z.string().nullable().describe('The product on whose page it stands as a review.'),
  isSample: z.boolean(),
});
export type Testimonial = z.output<typeof testimonial>;

export const about = z.object({
  _id: z.string(),
  title: z.string(),
  subtitle: z.string(),
  description: z.string(),
  connectionToSouth: z.object({
    title: z.string(),
    description: z.string(),
    items: z.array(z.object({ name: z.string(), description: z.string() })),
  }),
  commitment: z.object({ title: z.string(), description: z.array(z.string()) }),
  images: z.array(
    z.object({ src: z.string(), alt: z.string(), caption: z.string(), picture: picture.nullable() }),
  ),
});
export type About = z.output<typeof about>;

export const banner = pictured.extend({
  _id: z.string(),
  title: z.string(),
  text: z.string(),
  buttonText: z.string(),
  link: z.string(),
});
export type Banner = z.output<typeof banner>;

const span = z.object({
  text: z.string(),
  marks: z.array(z.enum(['bold', 'italic', 'underline', 'strikethrough'])),
  link: z.string().optional(),
});
export type Span = z.output<typeof span>;

/** A list has a line for each item; any other block has one. */
const block = z.object({
  type: z.enum(['paragraph', 'heading', 'quote', 'bullets', 'numbers']),
  lines: z.array(z.array(span)),
});
export type Block = z.output<typeof block>;

const policyPage = z.object({
  slug: z.string(),
  title: z.string(),
  body: z.array(block),
  updatedAt: z.iso.datetime(),
});

// Inputs only give each field its type. What a saved thing must be is in ../rules, for every way of saving.

const short = clearable(line(1000));
const long = clearable(paragraphs(20_000));

const testimonialInput = z.object({
  name: short,
  nameTa: short,
  location: short,
  locationTa: short,
  comment: long,
  commentTa: long,
  rating: optional(wholeNumber(-1000, 1000, 'testimonial.rating')).describe(
    'From 1 to 5. A new one has 5 unless you say.',
  ),
  image: clearable(sentPicture).describe('It may also be on another site.'),
  productId: short.describe('Shows it on this product’s page.'),
});
export type TestimonialInput = z.output<typeof testimonialInput>;

const titled = { title: short, titleTa: short };
const described = { description: long, descriptionTa: long };

const aboutFields = z
  .object({
    ...titled,
    subtitle: short,
    subtitleTa: short,
    ...described,
    connectionToSouth: optional(
      z.object({
        ...titled,
        ...described,
        items: z
          .array(z.object({ name: short, nameTa: short, ...described }))
          .max(50)
          .default([]),
      }),
    ),
    commitment: optional(
      z.object({
        ...titled,
        description: z.array(long).max(50).default([]),
        descriptionTa: optional(z.array(long).max(50)).describe('In the order of the paragraphs.'),
      }),
    ),
    images: optional(
      z
        .array(
          z.object({
            src: clearable(sentPicture),
            alt: short,
            altTa: short,
            caption: short,
            captionTa: short,
          }),
        )
        .max(50),
    ),
  })
  .describe('What `GET /api/about-us` gives. At most 12 pictures, 20 items and 20 paragraphs.');

/** The fields come as JSON in `data`, and the file for row N as `images[N][file]`. A plain JSON body works too. */
const aboutInput = z
  .preprocess(
    (sent: Record<string, unknown>) => ('data' in sent ? sent : { data: sent }),
    z.looseObject({ data: json(aboutFields) }),
  )
  .transform(({ data, ...files }, context) => {
    for (const [field, file] of Object.entries(files)) {
      if (!(file instanceof File)) continue;
      const row = data.images?.[Number(/^images\[(\d+)\]\[file\]$/.exec(field)?.[1])];
      if (row) row.src = file;
      else context.addIssue({ code: 'custom', path: [field], message: errorKey('field.unknown').error });
    }
    return data;
  });
export type AboutInput = z.output<typeof aboutInput>;

const saving = { access: 'staff', permission: 'content.manage', takesPictures: true } as const;

export const contentCalls = {
  'GET /api/about-us': {
    summary: 'Get About Us',
    description: 'It gives 404 until it is written.',
    ...publicRead,
    bare: true,
    answer: about,
  },
  'POST /api/about-us': {
    summary: 'Write About Us',
    description:
      'A JSON body may also hold the fields without `data` around them. In a form, the file for picture ' +
      'N goes in `images[N][file]`. A picture may also be on another site.',
    ...saving,
    status: 201,
    input: aboutInput,
    answer: about,
  },
  'PUT /api/about-us': {
    summary: 'Change About Us',
    description: 'As `POST /api/about-us`.',
    ...saving,
    input: aboutInput,
    answer: about,
  },
  'GET /api/testimonials': {
    summary: 'List testimonials',
    ...publicRead,
    bare: true,
    answer: z.array(testimonial),
  },
  'POST /api/testimonials': {
    summary: 'Add a testimonial',
    ...saving,
    status: 201,
    input: testimonialInput,
    answer: testimonial,
  },
  'PUT /api/testimonials/:id': {
    summary: 'Change a testimonial',
    ...saving,
    input: testimonialInput.extend(byId.shape),
    answer: testimonial,
  },
  'DELETE /api/testimonials/:id': { summary: 'Delete a testimonial', ...contentDeletion },
  'GET /api/banners': {
    summary: 'List banners',
    ...publicRead,
    answer: z.array(banner),
  },
  'GET /api/faqs': {
    summary: 'List questions and answers',
    ...publicRead,
    answer: z.array(question),
  },
  'GET /api/policies/:id': {
    summary: 'Get a policy page',
    description: 'By slug, such as `refund-policy`.',
    ...publicRead,
    input: byId,
    answer: policyPage,
  },
} satisfies Calls;
