import { randomUUID } from 'node:crypto';
import { ADMIN } from '../runner/stage.js';

export const ADDRESS = {
  name: 'Test Shopper',
  street: '12 North Car Street',
  district: 'Tirunelveli',
  state: 'Tamil Nadu',
  postalCode: '627006',
  phone: '9000000001',
};

let phones = 0;

export function newPhone() {
  return String(9_100_000_000 + ++phones);
}

let people = 0;

/** Someone who can register. */
export function newPerson() {
  return { name: 'Test Shopper', email: `shopper.${++people}@gmail.com`, password: `secret ${people} words` };
}

/** The headers of one browser's requests. */
export function newBrowser() {
  return { Cookie: `porunai_browser=${randomUUID()}` };
}

export function orderBody(items, more = {}) {
  return {
    items,
    shippingAddress: ADDRESS,
    paymentMethod: 'upi',
    paymentDetails: { upiId: 'test@bank' },
    ...more,
  };
}

/** The answer's body, for a step that a test relies on but isn't about. */
export async function ok(request) {
  const { status, body } = await request;
  if (status >= 300) throw new Error(`Expected success, got ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** Speaks HTTP to a shop, as a guest; `as` and the sign-ins give the same verbs with a token. The admin may be signed in already. */
export function clientFor(url, admin) {
  function as(token) {
    async function send(method, path, body, headers = {}) {
      const isJson = body !== undefined && !(body instanceof FormData);
      const response = await fetch(url + path, {
        method,
        redirect: 'manual',
        body: isJson && typeof body !== 'string' ? JSON.stringify(body) : body,
        headers: {
          ...(isJson && { 'Content-Type': 'application/json' }),
          ...(token && { Authorization: `Bearer ${token}` }),
          ...headers,
        },
      });
      const bytes = Buffer.from(await response.arrayBuffer());
      const text = new TextDecoder().decode(bytes);
      const hasJson = text && response.headers.get('Content-Type')?.includes('json');
      return {
        status: response.status,
        headers: response.headers,
        bytes,
        text,
        body: hasJson ? JSON.parse(text) : undefined,
      };
    }
    return {
      token,
      send,
      get: (path, headers) => send('GET', path, undefined, headers),
      post: (path, body, headers) => send('POST', path, body, headers),
      put: (path, body) => send('PUT', path, body),
      patch: (path, body) => send('PATCH', path, body),
      delete: (path) => send('DELETE', path),
      order: (items, more, headers) => send('POST', '/api/orders', orderBody(items, more), headers),
    };
  }

  const guest = as(undefined);
  const client = {
    ...guest,
    url,
    as,
    page: (path) => guest.get(path, { Accept: 'text/html' }),
    inbox: (to) => ok(guest.get(`/api/demo/inbox?to=${encodeURIComponent(to)}`)),
    product: (slug) => ok(guest.get(`/api/products/${slug}`)),
    pack: async (slug, index = 0) => (await client.product(slug)).variants[0].weights[index],
    stockOf: async (slug, index) => (await client.pack(slug, index)).quantity,

    async sendCode(phone) {
      await ok(guest.post('/api/send-otp', { phone }));
      return (await client.inbox(phone))[0].code;
    },
    async shopper(phone = newPhone()) {
      const { token, user } = await ok(
        guest.post('/api/verify-otp', { phone, otp: await client.sendCode(phone) }),
      );
      return { ...as(token), user, phone };
    },
    /** The newest link that was mailed to an address, as a path. */
    linkFor: async (email) => (await client.inbox(email))[0].link.replace(/^https?:\/\/[^/]+/, ''),
    async signIn(person) {
      const { token, user } = await ok(guest.post('/api/login', person));
      return { ...as(token), ...person, user };
    },
    /** A shopper with a verified e-mail address and a password. */
    async member(person = newPerson()) {
      const browser = newBrowser();
      await ok(guest.post('/api/register', person, browser));
      await guest.get(await client.linkFor(person.email), browser);
      return client.signIn(person);
    },
    admin: async () => (admin ??= await client.signIn(ADMIN)),

    /** Leaves exactly this many of a pack in stock, and gives the pack. */
    async stock(slug, quantity, index = 0) {
      const pack = await client.pack(slug, index);
      const change = quantity - pack.quantity;
      if (change)
        await ok((await client.admin()).post(`/api/stock/${pack.sku}`, { change, reason: 'Counted' }));
      return { ...pack, quantity };
    },
  };
  return client;
}
