import * as z from 'zod';
import { SORTS } from '../../catalogue/filters';
import { typedNumber } from '../../catalogue/rules/spellings';
import { MAX_CHOSEN_PRODUCTS } from '../../catalogue/rules/collection';
import { clearable, errorKey, json, line, optional, paragraphs, yesOrNo } from '../../validation/fields';
import type { Calls } from '../call';
import { byId, contentDeletion, pictured, publicRead, sentPicture } from '../shapes';

const collection = pictured.extend({
  _id: z.string(),
  slug: z.string(),
  name: z.string(),
  description: z.string(),
  updatedAt: z.iso.datetime(),
});
export type Collection = z.output<typeof collection>;

const savedCollection = collection.extend({ productIds: z.array(z.string()), isShown: z.boolean() });
export type SavedCollection = z.output<typeof savedCollection>;

const short = clearable(line(1000));
const long = clearable(paragraphs(5000));
const names = optional(json(z.array(line(200)).max(MAX_CHOSEN_PRODUCTS, errorKey('collection.tooMany'))));

const collectionInput = z.object({
  name: short,
  nameTa: short,
  slug: short.describe('Left out, it is made from the name. One that another collection has gives 400.'),
  description: long,
  descriptionTa: long,
  image: clearable(sentPicture),
  productIds: names.describe('Ids or slugs, in the order in which they are shown.'),
  categories: names.describe(
    'Names or ids. This and the next four fields make a rule that chooses products.',
  ),
  words: short.describe('With commas between.'),
  priceFrom: clearable(typedNumber('collection.price')),
  priceUnder: clearable(typedNumber('collection.price')),
  inDeal: optional(yesOrNo),
  sort: optional(z.enum(SORTS)),
  isShown: optional(yesOrNo),
});
export type CollectionInput = z.output<typeof collectionInput>;

const saving = {
  access: 'staff',
  permission: 'content.manage',
  takesPictures: true,
  answer: savedCollection,
} as const;

export const collectionCalls = {
  'GET /api/collections': {
    summary: 'List the collections that are shown',
    ...publicRead,
    answer: z.array(collection),
  },
  'GET /api/collections/:id': {
    summary: 'Get a collection',
    description: 'By id or slug. `GET /api/search` gives its products.',
    ...publicRead,
    input: byId,
    answer: collection,
  },
  'POST /api/collections': {
    summary: 'Add a collection',
    description: 'It is shown at `/collections/{slug}`.',
    ...saving,
    status: 201,
    input: collectionInput,
  },
  'PUT /api/collections/:id': {
    summary: 'Change a collection',
    ...saving,
    input: collectionInput.extend(byId.shape),
  },
  'DELETE /api/collections/:id': { summary: 'Delete a collection', ...contentDeletion },
} satisfies Calls;
