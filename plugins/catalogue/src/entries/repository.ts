import { setImmediate } from 'node:timers/promises';
import { host } from '@porunai/kit/host';
import type { StoredImage } from '@porunai/media/service';
import type { ContentType, Row, Stored } from './stored';

const IMAGE = { select: ['id', 'url', 'width', 'alternativeText', 'formats', 'updatedAt'] } satisfies {
  select: (keyof StoredImage)[];
};
const SIZED_IMAGE = { select: [...IMAGE.select, 'hash', 'height'] };
const ID_ONLY = { select: ['documentId'] };
const withImage = { image: IMAGE };
const POPULATE: Record<ContentType, object> = {
  product: {
    packs: true,
    faqs: true,
    images: IMAGE,
    category: { select: ['name'] },
    district: { select: ['name'] },
  },
  category: withImage,
  district: withImage,
  deal: { items: { populate: withImage } },
  coupon: { products: ID_ONLY, collections: ID_ONLY },
  about: {
    connectionToSouth: { populate: { items: true } },
    commitment: { populate: { description: true } },
    images: { populate: withImage },
  },
  testimonial: { ...withImage, product: ID_ONLY },
  banner: withImage,
  faq: {},
  synonym: {},
  redirect: {},
  policy: {},
  brand: { logo: SIZED_IMAGE, icon: SIZED_IMAGE },
  page: { pictures: SIZED_IMAGE },
  collection: { ...withImage, products: ID_ONLY, categories: ID_ONLY },
  menu: { header: true, footer: { populate: { links: true } } },
  announcement: {},
  home: {
    sections: {
      on: {
        'home.standard': {},
        'home.promises': { populate: { items: true } },
        'home.collection': { populate: { collection: ID_ONLY } },
        'home.story': { populate: withImage },
        'home.video': { populate: withImage },
      },
    },
  },
};

export const CONTENT_TYPES = Object.keys(POPULATE) as ContentType[];

export function uidOf(type: ContentType): `api::${string}.${string}` {
  return `api::${type}.${type}`;
}

/** Strapi names every entry in its query for their parts, and a database takes only so many values in one. */
export const READ_AT_ONCE = 500;
/** Fewer while the shop is open, since shoppers wait for each page. */
const READ_WHILE_OPEN = 100;

/** Oldest first, a few hundred at a time. An entry weighs several times what the read model keeps of it. */
export async function* findInPages<Type extends ContentType>(
  type: Type,
  where: object = {},
  limit = READ_AT_ONCE,
): AsyncGenerator<Stored[Type][]> {
  let last: Stored[Type] | undefined;
  for (;;) {
    const page: Stored[Type][] = await host()
      .db.query(uidOf(type))
      .findMany({
        where: last ? { $and: [where, { id: { $gt: last.id } }] } : where,
        populate: POPULATE[type],
        orderBy: 'id',
        limit,
      });
    yield page;
    if (page.length < limit) return;
    last = page.at(-1);
    // SQLite answers without ever letting another request in.
    await setImmediate();
  }
}

/** Oldest first. */
export async function findAll<Type extends ContentType>(
  type: Type,
  where: object = {},
): Promise<Stored[Type][]> {
  const found: Stored[Type][] = [];
  for await (const page of findInPages(type, where, READ_WHILE_OPEN)) found.push(...page);
  return found;
}

export async function findOne<Type extends ContentType>(
  type: Type,
  documentId: string | undefined,
): Promise<Stored[Type] | undefined> {
  return documentId ? (await findAll(type, { documentId }))[0] : undefined;
}

/** Sets what the shop itself decides in a component's row, going around the rules. */
export async function updateComponentRow<Fields extends Row>(
  component: 'shop.pack' | 'shop.deal-item',
  row: Fields,
  data: Partial<Fields>,
): Promise<void> {
  if (Object.entries(data).every(([field, value]) => row[field as keyof Fields] === value)) return;
  await host()
    .db.query(component)
    .updateMany({ where: { id: row.id }, data });
  Object.assign(row, data);
}
