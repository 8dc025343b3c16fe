import * as z from 'zod';
import { clearable, line, optional, paragraphs, yesOrNo } from '../../validation/fields';
import type { Calls } from '../call';
import { byId, contentDeletion, publicRead } from '../shapes';

const listedPage = z.object({
  _id: z.string(),
  slug: z.string(),
  title: z.string(),
  updatedAt: z.iso.datetime(),
});

const page = listedPage.extend({
  html: z.string().describe('Made from the Markdown. Any HTML that the editor typed is only text in it.'),
  summary: z.string().describe('Its first words and its first picture, for previews.'),
  image: z.string().optional(),
});
export type Page = z.output<typeof page>;

const savedPage = listedPage.extend({
  titleTa: z.string(),
  body: z.string(),
  bodyTa: z.string(),
  isShown: z.boolean(),
});
export type SavedPage = z.output<typeof savedPage>;

const short = clearable(line(1000));
const markdown = clearable(paragraphs(100_000)).describe('In Markdown.');

const pageInput = z.object({
  title: short,
  titleTa: short,
  slug: short.describe('Left out, it is made from the title. One that another page has gives 400.'),
  body: markdown,
  bodyTa: markdown,
  isShown: optional(yesOrNo),
});
export type PageInput = z.output<typeof pageInput>;

const saving = {
  access: 'staff',
  permission: 'content.manage',
  takesPictures: true,
  answer: savedPage,
} as const;

export const pageCalls = {
  'GET /api/pages': {
    summary: 'List the pages that are shown',
    ...publicRead,
    answer: z.array(listedPage),
  },
  'GET /api/pages/:id': {
    summary: 'Get a page',
    description: 'By id or slug.',
    ...publicRead,
    input: byId,
    answer: page,
  },
  'POST /api/pages': {
    summary: 'Add a page',
    description: 'It is shown at `/pages/{slug}`.',
    ...saving,
    status: 201,
    input: pageInput,
  },
  'PUT /api/pages/:id': {
    summary: 'Change a page',
    ...saving,
    input: pageInput.extend(byId.shape),
  },
  'DELETE /api/pages/:id': { summary: 'Delete a page', ...contentDeletion },
} satisfies Calls;
