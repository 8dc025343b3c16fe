// One visitor's browser, behind a proxy that names its address and gives each request to the next process.
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import zlib from 'node:zlib';

const GIVE_UP_MS = 30_000;
const agent = new http.Agent({ keepAlive: true, timeout: GIVE_UP_MS });
/** What a browser opens to one host. */
const CONNECTIONS = 6;
let turn = 0;

function request(url, method, headers, body) {
  return new Promise((resolve, reject) => {
    const sent = http.request(url, { agent, method, headers, timeout: GIVE_UP_MS }, resolve);
    sent.on('timeout', () => sent.destroy(new Error('No answer came.')));
    sent.on('error', reject).end(body);
  });
}

async function jsonOf(response) {
  const bytes = await buffer(response);
  return JSON.parse(response.headers['content-encoding'] ? zlib.brotliDecompressSync(bytes) : bytes);
}

/** Adds `{kind, ms, status}` to `answers` for each request. An answer that the visitor can't go on from throws. */
export function openBrowser({ urls, answers, address, language = 'en' }) {
  const fetched = new Set();

  async function send(kind, method, path, { body, headers, mayRefuse } = {}) {
    const start = performance.now();
    const text = body && (typeof body === 'string' ? body : JSON.stringify(body));
    const response = await request(
      urls[turn++ % urls.length] + path,
      method,
      {
        ...{ 'X-Forwarded-For': address, 'Accept-Encoding': 'gzip, deflate, br' },
        ...(text && { 'Content-Type': 'application/json', 'Content-Length': Buffer.byteLength(text) }),
        ...headers,
      },
      text,
    );
    const { statusCode: status } = response;
    const isJson = response.headers['content-type']?.includes('json');
    const answer = await (isJson ? jsonOf(response) : finished(response.resume()));
    answers.push({ kind, status, ms: performance.now() - start });
    if (status >= 300 && !(mayRefuse && answer?.code === mayRefuse))
      throw new Error(`${kind} gave ${status} ${answer?.code}: ${answer?.message}`);
    return answer;
  }

  const browser = {
    token: undefined,
    answers,
    send,
    page: (kind, path) =>
      send(kind, 'GET', language === 'ta' ? `/ta${path}`.replace(/\/$/, '') : path, {
        headers: { Accept: 'text/html' },
      }),
    /** Fetches those that it doesn't have yet. */
    files(paths) {
      const wanted = paths.filter((path) => !fetched.has(path) && fetched.add(path));
      async function inTurn() {
        while (wanted.length > 0) await send('file', 'GET', wanted.shift());
      }
      return Promise.all(Array.from({ length: CONNECTIONS }, inTurn));
    },
    call(kind, method, path, body, { headers, mayRefuse } = {}) {
      const asked = language === 'ta' ? `${path}${path.includes('?') ? '&' : '?'}lang=ta` : path;
      const bearer = browser.token && { Authorization: `Bearer ${browser.token}` };
      return send(kind, method, asked, { body, mayRefuse, headers: { ...bearer, ...headers } });
    },
  };
  return browser;
}

/** The scripts, fonts and main picture that a page names. Its styles are inside it. */
export function filesOf(html) {
  const assets = html.match(/\/assets\/[\w.-]+\.(js|woff2)(?=")/g) ?? [];
  const picture = /<img[^>]*fetchPriority="high"[^>]*>/.exec(html)?.[0].match(/ src="([^"]+)"/)?.[1];
  return [...new Set([...assets, ...(picture ? [picture] : [])])];
}
