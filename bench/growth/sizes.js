// What every page and call sends, for comparing a small catalogue's with a large one's.
import { contract } from '@porunai/domain/api/contract';
import { contentPath, signInToCms } from '../../tests/support/steps/cms-api.js';

const PAGES = [
  ...['/', '/shop', '/shop?page=2', '/shop?q=halwa', '/shop?q=zzqqx', '/shop?category=Sweets'],
  ...['/shop?district=Madurai&sort=price-asc', '/fooditem/tirunelveli-halwa', '/fooditem/bench-1001'],
  ...['/faqs', '/refund-policy', '/cart', '/wishlist', '/checkout', '/orders', '/login', '/nowhere'],
];
const OTHERS = [
  ...['/admin', '/admin/low-stock', '/robots.txt', '/sitemap-1.xml', '/api/products/tirunelveli-halwa'],
  ...['/api/search?q=sweet', '/api/search?q=h&limit=6', '/api/packs?q=a'],
];
/** A pack's latest changes of stock, which orders add to. */
const LEDGER = '/api/stock/B-1001-1';
/** The panel asks for twenty rows of a list. A program that names no limit may get a thousand. */
const AS_THE_PANEL = '?limit=20';
const IN_THE_CMS = [`${contentPath('product')}?page=1&pageSize=10`, contentPath('product', 'bench1001')];

/** Every call that can be asked with no input. Only a file, and the lists that are whole by definition, may grow. */
function plainCalls() {
  return Object.entries(contract)
    .filter(([name, call]) => name.startsWith('GET') && call.input.safeParse({}).success)
    .filter(([, { givesFile, isWholeList, status }]) => !givesFile && !isWholeList && !status)
    .map(([name, { access }]) => ({ path: name.slice('GET '.length), access }));
}

/** `{path, kind, bytes}` for a shop that `growCatalogue` has filled. A `record` is about orders or people too. */
export async function sizesOf(shop) {
  const [admin, cms] = [await shop.admin(), await signInToCms(shop)];
  const isRecord = ({ path, access }) => ['admin', 'signedIn'].includes(access) || path.includes('/demo/');
  const asked = [
    ...PAGES.flatMap((path) => [path, `/ta${path}`]).map((path) => ['page', path, shop.page]),
    ...OTHERS.map((path) =>
      path.startsWith('/api') ? ['call', path, admin.get] : ['page', path, shop.page],
    ),
    ...IN_THE_CMS.map((path) => ['call', path, cms.get]),
    ['record', LEDGER, admin.get],
    ...plainCalls().map((call) =>
      isRecord(call) ? ['record', call.path + AS_THE_PANEL, admin.get] : ['call', call.path, admin.get],
    ),
  ];
  const sizes = [];
  for (const [kind, path, get] of asked) {
    const { status, bytes } = await get(path);
    if (status !== (path.endsWith('/nowhere') ? 404 : 200)) throw new Error(`${path} gave ${status}`);
    sizes.push({ path, kind, bytes: bytes.length });
  }
  return sizes;
}

/** Counts gain a digit and other products are shown, but nothing that has a place for each product stays within this. */
export function hasGrown(before, after) {
  return after > before * 1.05 + 200;
}
