import { createHmac, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { until } from '../waiting.js';
import { standIn } from './stand-in.js';

const [TOKEN, PHONE_ID, SECRET] = ['whatsapp-token-of-the-test', '106540352242922', 'app-secret-of-the-test'];
const MANUAL = fs.readFileSync(new URL('../../../docs/operate/whatsapp.md', import.meta.url), 'utf8');
/** What an owner who followed the manual has registered, with the number of parameters in each body. */
const REGISTERED = {
  sign_in_code: 1,
  ...Object.fromEntries(
    [...MANUAL.matchAll(/^\| `(order_\w+)` +\|([^|]*)/gm)].map(([, name, text]) => [
      name,
      text.split('{{').length - 1,
    ]),
  ),
};

const newId = () => `wamid.${randomBytes(30).toString('base64')}`;
const refusal = (status, code) => [status, { error: { message: `(#${code}) Refused`, code } }];

/**
 * Plays the WhatsApp Cloud API. `messages` has what it accepted, and `tries` every number that it was asked to write to.
 * `troubles` holds, by phone, the [status, error code] of its next answers. It answers only once `beforeAnswer` has ended.
 * With the `status` 'lost', it takes the message and its answer says nothing of that.
 */
export async function startWhatsApp() {
  const server = await standIn(async ({ method, url, headers }, bytes) => {
    if (headers.authorization !== `Bearer ${TOKEN}`) return refusal(401, 190);
    if (method !== 'POST' || url !== `/v23.0/${PHONE_ID}/messages`) return refusal(400, 100);
    const { messaging_product, to, type, template, biz_opaque_callback_data: tag } = JSON.parse(bytes);
    if (messaging_product !== 'whatsapp' || type !== 'template') return refusal(400, 131047);
    whatsapp.tries.push(to);
    const trouble = whatsapp.troubles[to.slice(2)]?.shift();
    if (trouble) return refusal(...trouble);

    const { name, language, components } = template;
    if (!REGISTERED[name] || !['en', 'ta'].includes(language.code)) return refusal(404, 132001);
    const textsOf = (isPart) => components.find(isPart)?.parameters.map(({ text }) => text) ?? [];
    const body = textsOf((part) => part.type === 'body');
    const buttons = textsOf(
      (part) => part.type === 'button' && part.sub_type === 'url' && part.index === '0',
    );
    if (body.length !== REGISTERED[name] || buttons.length !== 1) return refusal(400, 132000);
    if ([...body, ...buttons].some((text) => !text || /[\n\t]| {5}/.test(text))) return refusal(400, 100);

    const message = { id: newId(), to, name, language: language.code, body, button: buttons[0], tag };
    whatsapp.messages.push(message);
    await whatsapp.beforeAnswer?.(message);
    if (whatsapp.status === 'lost') return [502, Buffer.from('Bad gateway')];
    return [200, { messaging_product, messages: [{ id: message.id, message_status: whatsapp.status }] }];
  });

  function post(shop, text, secret = SECRET) {
    const signature = `sha256=${createHmac('sha256', secret).update(text).digest('hex')}`;
    return shop.post('/api/whatsapp/webhook', text, { 'X-Hub-Signature-256': signature });
  }
  function tell(shop, part, { secret, phoneId = PHONE_ID } = {}) {
    const value = { messaging_product: 'whatsapp', metadata: { phone_number_id: phoneId }, ...part };
    const entry = [{ id: '1', changes: [{ field: 'messages', value }] }];
    return post(shop, JSON.stringify({ object: 'whatsapp_business_account', entry }, null, 1), secret);
  }
  const timestamp = () => String(Math.floor(Date.now() / 1000));

  const whatsapp = {
    messages: [],
    tries: [],
    troubles: {},
    status: 'accepted',
    beforeAnswer: null,
    settings: {
      WHATSAPP_API_URL: `${server.url}/v23.0`,
      WHATSAPP_TOKEN: TOKEN,
      WHATSAPP_PHONE_ID: PHONE_ID,
      WHATSAPP_APP_SECRET: SECRET,
      WHATSAPP_VERIFY_TOKEN: 'verify-token-of-the-test',
    },
    to: (phone) => whatsapp.messages.filter(({ to }) => to === `91${phone}`),
    next: (phone, index = 0) => until(`a WhatsApp message to ${phone}`, () => whatsapp.to(phone)[index]),
    post,
    report(shop, { id, to, tag }, status, { code = 131026, ...how } = {}) {
      const errors = status === 'failed' ? [{ code, title: 'Not delivered' }] : undefined;
      return tell(
        shop,
        {
          statuses: [
            { id, status, timestamp: timestamp(), recipient_id: to, errors, biz_opaque_callback_data: tag },
          ],
        },
        how,
      );
    },
    reply(shop, phone, body, { id = newId(), ...how } = {}) {
      const message = { id, from: `91${phone}`, timestamp: timestamp(), type: 'text', text: { body } };
      return tell(shop, { messages: [message] }, how);
    },
    stop: server.stop,
  };
  return whatsapp;
}
