import { randomBytes } from 'node:crypto';
import { until } from '../waiting.js';
import { standIn } from './stand-in.js';

const SECRET = 'webhook-secret-of-the-test';
const ALPHANUMERIC = /^[a-z0-9]{1,40}$/i;
/** What a registered variable can hold. A link's start, up to its ?, is registered too. */
const VARIABLES = {
  otp: /^\d+$/,
  order: ALPHANUMERIC,
  tracking: ALPHANUMERIC,
  link: /^https?:\/\/[^/]+\/o\?\S+$/,
};
/** An SMS that names no order is about a pack, and has a link of its own. */
const PACK_VARIABLES = { link: /^https?:\/\/[^/]+\/p\?\S+$/ };

const FORMATS = {
  new: (requestId, telNum, status, failureReason) => ({ requestId, telNum, status, failureReason }),
  v3: (requestId, number, status, desc) => ({ requestId, number, status, desc }),
  v2: (requestId, number, status, failedReason) =>
    String(
      new URLSearchParams({
        data: JSON.stringify([{ requestId, report: [{ number, status, desc: '', failedReason }] }]),
      }),
    ),
};

/**
 * Plays MSG91. `texts` has what it accepted, and `report` tells a shop what became of one. It refuses a variable that
 * breaks its type, and everything while `isIpUnlisted`. It answers only once `beforeAnswer` has ended.
 */
export async function startMsg91() {
  const server = await standIn(async (_, body) => {
    if (msg91.isIpUnlisted) return [200, { type: 'error', code: '418', message: 'Request refused' }];
    const { template_id: template, recipients } = JSON.parse(body);
    const [{ mobiles, ...variables }] = recipients;
    const types = 'order' in variables || 'otp' in variables ? VARIABLES : PACK_VARIABLES;
    if (!Object.entries(variables).every(([name, value]) => types[name]?.test(value)))
      return [200, { type: 'error', message: 'Template variable mismatch' }];
    const text = { template, mobiles, variables, requestId: randomBytes(12).toString('hex') };
    msg91.texts.push(text);
    await msg91.beforeAnswer?.(text);
    return [200, { type: 'success', message: text.requestId }];
  });
  const msg91 = {
    texts: [],
    isIpUnlisted: false,
    beforeAnswer: null,
    settings: {
      MSG91_API_URL: server.url,
      MSG91_AUTH_KEY: 'msg91-key-of-the-test',
      MSG91_CODE_TEMPLATE: 'code',
      MSG91_WEBHOOK_SECRET: SECRET,
    },
    to: (phone) => msg91.texts.filter(({ mobiles }) => mobiles === `91${phone}`),
    next: (phone, index = 0) => until(`an SMS to ${phone}`, () => msg91.to(phone)[index]),
    report(shop, { requestId, mobiles }, status, { why = '', format = 'new', secret = SECRET } = {}) {
      const body = FORMATS[format](requestId, mobiles, String(status), why);
      const headers = format === 'v2' ? { 'Content-Type': 'application/x-www-form-urlencoded' } : {};
      return shop.post(`/api/msg91/reports/${secret}`, body, headers);
    },
    stop: server.stop,
  };
  return msg91;
}
