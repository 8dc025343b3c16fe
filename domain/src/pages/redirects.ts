import { languageAt, pathIn } from '../i18n/locale';
import { errorAt, type ContentError } from '../validation/content-errors';
import { isShopPath, isWebAddress } from './links';
import { isTracking } from './tracking';

export interface Redirect {
  from: string;
  to: string;
}

const MAX_REDIRECTS = 10_000;
const MAX_ADDRESS_LENGTH = 255;
/** Browsers give up after about twenty. */
const MAX_HOPS = 10;
/** They are never pages. */
const RESERVED = /^\/(api|assets|uploads|cms|share|feeds|robots\.txt|sitemap\.xml)([/?]|$)/;

function decoded(text: string): string {
  try {
    return decodeURI(text);
  } catch {
    return text;
  }
}

/** An address of this shop, or of the old site, in one spelling: no host, language, capitals, last slash or tracking. */
export function addressKey(address: string): string {
  const [, path = '', query = ''] =
    /^(?:(?:https?:)?\/\/[^/?#]*|[\w-]+(?:\.[\w-]+)+(?=\/))?([^?#]*)\??([^#]*)/i.exec(address.trim()) ?? [];
  const tidy = decoded(`/${path}`).normalize().toLowerCase().replace(/\/+/g, '/');
  const kept = new URLSearchParams(
    [...new URLSearchParams(query.toLowerCase())].filter(([name]) => !isTracking(name)),
  );
  kept.sort();
  return pathIn('en', tidy).replace(/(?<=.)\/$/, '') + (String(kept) && `?${kept}`);
}

/** The same for the address in a request, whose first slashes name no host. */
export function requestKey(url: string): string {
  return addressKey(url.replace(/^\/+/, '/'));
}

function pathOf(key: string): string {
  return key.replace(/\?.*/, '');
}

/** As it is stored. The shop's own host is left out, so that the redirect follows the shop to another. */
export function targetOf(typed: string, publicUrl: string): string {
  const text = typed.trim().replaceAll(' ', '%20');
  const address = /^www\./i.test(text) ? `https://${text}` : text;
  if (!isWebAddress(address) || !URL.canParse(address))
    return /^[\w-]+([/?]|$)/.test(address) ? `/${address}` : address;
  const [url, own] = [new URL(address), new URL(publicUrl)];
  const isOwn = url.host.replace(/^www\./, '') === own.host.replace(/^www\./, '');
  return isOwn ? url.pathname + url.search + url.hash : url.href;
}

/** Where a request goes, by redirects whose `from` is a key. One for a path alone takes it with any query. */
export function locationFor(url: string, targets: Map<string, string>): string | undefined {
  const key = requestKey(url);
  const to = targets.get(key) ?? targets.get(pathOf(key));
  if (!to) return undefined;
  const location = isShopPath(to) && languageAt(url) === 'ta' ? pathIn('ta', to) : to;
  return location.replace(/[^!-~]+/g, encodeURI);
}

/** Loops are judged by path, so that no later change to one query's redirect can close one. The home page has only queries. */
function placeOf(address: string): string {
  const key = addressKey(address);
  return pathOf(key) === '/' ? key : pathOf(key);
}

/** Redirects, in the form in which loops are looked for. */
export interface RedirectSet {
  /** Why this one can't be added. */
  faultsOf(redirect: Redirect): ContentError[];
  /** It takes the place of one with the same `from`. */
  add(redirect: Redirect): void;
}

export function redirectSet(redirects: Redirect[]): RedirectSet {
  const byPlace = new Map<string, Map<string, string>>();
  const known = new Set<string>();

  function add({ from, to }: Redirect): void {
    known.add(from);
    byPlace.set(placeOf(from), (byPlace.get(placeOf(from)) ?? new Map()).set(from, to));
  }

  function leadsBack({ from, to }: Redirect): boolean {
    let targets = [to];
    for (let hop = 0; hop < MAX_HOPS && targets.length > 0; hop++) {
      const places = new Set(targets.filter(isShopPath).map(placeOf));
      if (places.has(placeOf(from))) return true;
      targets = [...places].flatMap((place) => [...(byPlace.get(place)?.values() ?? [])]);
    }
    return targets.length > 0;
  }

  function faultsOf(redirect: Redirect): ContentError[] {
    const { from, to } = redirect;
    const tooLong = (['from', 'to'] as const).filter((field) => redirect[field].length > MAX_ADDRESS_LENGTH);
    if (tooLong.length > 0)
      return tooLong.map((field) => errorAt([field], 'redirect.tooLong', { limit: MAX_ADDRESS_LENGTH }));
    if (from === '/' || /\p{Cc}/u.test(from)) return [errorAt(['from'], 'redirect.from')];
    if (RESERVED.test(from)) return [errorAt(['from'], 'redirect.isPage')];
    if (!isShopPath(to) && !isWebAddress(to)) return [errorAt(['to'], 'redirect.to')];
    if (!known.has(from) && known.size >= MAX_REDIRECTS)
      return [errorAt(['from'], 'redirect.tooMany', { limit: MAX_REDIRECTS })];
    return leadsBack(redirect) ? [errorAt(['to'], 'redirect.loop')] : [];
  }

  redirects.forEach(add);
  return { add, faultsOf };
}
