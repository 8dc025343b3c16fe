import type { Shop } from '@porunai/domain/api/shop/shop';

// Google Analytics and Meta's pixel. Each takes its commands in a queue until its script has come.

export type TrackerIds = Pick<Shop, 'googleAnalyticsId' | 'metaPixelId'>;
type Command = (...parts: unknown[]) => void;

export interface Goods {
  /** In rupees. */
  value: number;
  items: { sku: string; name: string; price: number; quantity: number }[];
  orderNumber?: string;
  shipping?: number;
}

/** Google's names, and Meta's. */
const EVENTS = {
  view_item: 'ViewContent',
  add_to_cart: 'AddToCart',
  begin_checkout: 'InitiateCheckout',
  purchase: 'Purchase',
};

let gtag: Command | undefined;
let fbq: Command | undefined;

function addScript(src: string): void {
  document.head.append(Object.assign(document.createElement('script'), { src, async: true }));
}

function startGoogle(id: string): Command {
  const dataLayer: unknown[] = [];
  Object.assign(window, { dataLayer });
  const command: Command = function () {
    // oxlint-disable-next-line prefer-rest-params -- Google's script ignores a plain array
    dataLayer.push(arguments);
  };
  command('js', new Date());
  command('config', id);
  addScript(`https://www.googletagmanager.com/gtag/js?id=${id}`);
  return command;
}

function startMeta(id: string): Command {
  const queue: unknown[] = [];
  const command: Command & { callMethod?: Command } = (...parts) =>
    command.callMethod ? command.callMethod(...parts) : queue.push(parts);
  Object.assign(command, { queue, push: command, loaded: true, version: '2.0' });
  // By itself it would report every address, and read the page's buttons and forms.
  Object.assign(command, { disablePushState: true, allowDuplicatePageViews: true });
  Object.assign(window, { fbq: command, _fbq: command });
  command('set', 'autoConfig', false, id);
  command('init', id);
  addScript('https://connect.facebook.net/en_US/fbevents.js');
  return command;
}

/** Loads the scripts, the first time. Gives the function that silences them again. */
export function startTrackers({ googleAnalyticsId, metaPixelId }: TrackerIds): () => void {
  const setAllowed = (isAllowed: boolean): void => {
    Object.assign(window, { [`ga-disable-${googleAnalyticsId}`]: !isAllowed });
    fbq?.('consent', isAllowed ? 'grant' : 'revoke');
  };
  setAllowed(true);
  if (googleAnalyticsId) gtag ??= startGoogle(googleAnalyticsId);
  if (metaPixelId) fbq ??= startMeta(metaPixelId);
  return () => setAllowed(false);
}

/** Google's script notices a new page by itself. */
export function reportPage(): void {
  fbq?.('track', 'PageView');
}

export function report(event: keyof typeof EVENTS, { value, items, orderNumber, shipping }: Goods): void {
  const money = { currency: 'INR', value };
  gtag?.('event', event, {
    ...money,
    ...(orderNumber && { transaction_id: orderNumber, shipping }),
    items: items.map(({ sku, name, price, quantity }) => ({
      item_id: sku,
      item_name: name,
      price,
      quantity,
    })),
  });
  const contents = items.map(({ sku, quantity }) => ({ id: sku, quantity }));
  fbq?.(
    'track',
    EVENTS[event],
    { ...money, content_type: 'product', contents },
    orderNumber ? { eventID: orderNumber } : {},
  );
}

/** They are set for the shop's host, or for a domain above it. */
export function removeTrackerCookies(): void {
  const labels = window.location.hostname.split('.');
  const domains = ['', ...labels.map((_, at) => `; domain=${labels.slice(at).join('.')}`)];
  for (const [name] of document.cookie.matchAll(/\b_(?:ga\w*|gcl_\w+|fb[pc])(?==)/g))
    for (const domain of domains) document.cookie = `${name}=; max-age=0; path=/${domain}`;
}
