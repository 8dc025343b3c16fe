import { createHash } from 'node:crypto';
import { packsOnSale } from '@porunai/catalogue/service';
import { worldwideGtin } from '@porunai/domain/catalogue/barcode';
import { sharePicture } from '@porunai/domain/catalogue/share-picture';
import { localName, localPath } from '@porunai/domain/i18n/locale';
import { productPath } from '@porunai/domain/pages/links';
import { settings } from '@porunai/kit/config/settings';
import { XML_DECLARATION, xmlText } from '@porunai/kit/documents/xml';
import { stringify } from 'csv-stringify/sync';
import type { Context } from 'koa';
import { sendWholeList } from '../api/whole-lists';
import { fullAddress } from './full-address';

// The catalogue as Google's Merchant Center and Meta's Commerce Manager fetch it: an entry for each pack.

const MAX_ID = 50;
const MAX_TITLE = 150;
const MAX_DESCRIPTION = 5000;
const SHARED_FIELDS = [
  ...(['id', 'item_group_id', 'title', 'description', 'link', 'image_link'] as const),
  ...(['price', 'availability', 'condition', 'brand', 'product_type', 'size'] as const),
];

type Entry = Record<(typeof SHARED_FIELDS)[number], string> & {
  gtin?: string;
  mrp?: string;
  isIndian: boolean;
};

function inRupees(amount: number): string {
  return `${amount.toFixed(2)} INR`;
}

function cut(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Cs}$/u, '');
}

function* entries(): Generator<Entry> {
  for (const {
    _id,
    sku,
    slug,
    name,
    label,
    description,
    images,
    category,
    origin,
    weight,
  } of packsOnSale()) {
    const [picture = ''] = images;
    yield {
      id: sku.length <= MAX_ID ? sku : createHash('sha1').update(sku).digest('hex'),
      item_group_id: _id,
      title: `${cut(name, MAX_TITLE - label.length - 3)} (${label})`,
      description: cut(description.replace(/\s+/g, ' '), MAX_DESCRIPTION),
      link: fullAddress(`${localPath(productPath(slug))}?${new URLSearchParams({ pack: sku })}`),
      // Meta takes no WebP.
      image_link: fullAddress(sharePicture(picture) ?? picture),
      price: inRupees(weight.price),
      mrp: weight.mrp ? inRupees(weight.mrp) : undefined,
      gtin: worldwideGtin(weight.barcode),
      availability: weight.quantity > 0 ? 'in stock' : 'out of stock',
      condition: 'new',
      brand: settings().shopName,
      product_type: localName(category),
      size: label,
      isIndian: !origin || /india/i.test(origin),
    };
  }
}

function element(name: string, text: string): string {
  return `<${name}>${xmlText(text)}</${name}>`;
}

function* googleFeed(): Generator<string> {
  const { shopName } = settings();
  yield `${XML_DECLARATION}<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>`;
  yield element('title', shopName) +
    element('link', fullAddress(localPath('/'))) +
    element('description', shopName);
  for (const entry of entries()) {
    const item = { ...entry, availability: entry.availability.replaceAll(' ', '_') };
    const fields = SHARED_FIELDS.map((field) => element(`g:${field}`, item[field]));
    fields.push(entry.gtin ? element('g:gtin', entry.gtin) : element('g:identifier_exists', 'no'));
    if (entry.mrp) fields.push(element('g:maximum_retail_price', entry.mrp));
    yield `\n<item>${fields.join('')}</item>`;
  }
  yield '\n</channel></rss>\n';
}

function* metaFeed(): Generator<string> {
  yield stringify([[...SHARED_FIELDS, 'origin_country', 'gtin']]);
  for (const entry of entries()) {
    const cells = [...SHARED_FIELDS.map((field) => entry[field]), entry.isIndian ? 'IN' : '', entry.gtin];
    yield stringify([cells], { escape_formulas: true });
  }
}

const FEEDS = new Map<string, ['xml' | 'csv', () => Iterable<string>]>([
  ['/feeds/google.xml', ['xml', googleFeed]],
  ['/feeds/meta.csv', ['csv', metaFeed]],
]);

/** Answers and gives true, if the request is for a feed. */
export async function serveFeed(ctx: Context): Promise<boolean> {
  const [type, pieces] = FEEDS.get(ctx.path) ?? [];
  if (!type || !pieces) return false;
  ctx.state.pattern = ctx.path;
  await sendWholeList(ctx, ctx.path, type, async () => pieces());
  return true;
}
