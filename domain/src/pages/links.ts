/** A path on this shop. Browsers read `//host` and `/\host` as another site, skip tabs, and tidy `/.//host` into the first. */
export function isShopPath(text: string): boolean {
  return /^\/[^\s\p{Cc}]*$/u.test(text) && !/^[^?#]*(\/\/|\\)/.test(text);
}

export function isWebAddress(text: string): boolean {
  return /^https?:\/\/[\w.-]+(:\d{1,5})?([/?#]\S*)?$/i.test(text);
}

/** A link that can run no script. */
export function isSafeLink(text: string): boolean {
  return isShopPath(text) || isWebAddress(text) || /^(mailto|tel):\S+$/i.test(text);
}

/** A file of the shop's, such as a picture or a feed. It is no page, and has no Tamil twin. */
export function isFileLink(link: string): boolean {
  return /^\/[^?#]*\./.test(link);
}

export const POLICIES = [
  'privacy-policy',
  'terms-and-conditions',
  'shipping-policy',
  'refund-policy',
] as const;
export type Policy = (typeof POLICIES)[number];

export function productPath(slug: string): string {
  return `/fooditem/${encodeURIComponent(slug)}`;
}

export function pagePath(slug: string): string {
  return `/pages/${slug}`;
}

export function collectionPath(slug: string): string {
  return `/collections/${slug}`;
}

/** In the header, a link to here opens the list of categories. */
export const CATEGORY_LIST = '/shop#categories';

/** The handle in a product's address at a Shopify or WooCommerce shop, which may have had this shop's domain. */
export function handleInPath(path: string): string | undefined {
  const [, handle] = /^(?:\/collections\/[^/]+)?\/products?\/([^/]+)\/?$/i.exec(path) ?? [];
  try {
    return handle && decodeURIComponent(handle).normalize().toLowerCase();
  } catch {
    return undefined;
  }
}

export function shopPath(filter: { category: string } | { district: string } | { q: string }): string {
  return `/shop?${new URLSearchParams(filter)}`;
}

/** The types of content that have only one entry. */
const SINGLE_TYPES = ['about', 'brand', 'home', 'menu'];

/** Where the CMS lists one type of content. */
export function cmsPath(type: string): string {
  return `/cms/admin/content-manager/${SINGLE_TYPES.includes(type) ? 'single' : 'collection'}-types/api::${type}.${type}`;
}
