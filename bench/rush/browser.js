// One visitor's browser, behind a proxy that names its address and gives each request to the next process.
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import zlib from 'node:zlib';

const agent = new http.Agent({ keepAlive: true, timeout: 3000 });
const GIVE_UP_MS = 30_000;
let turn = 0;

function request(url, method, headers, body) {
  const options = { agent, method, headers, signal: AbortSignal.timeout(GIVE_UP_MS) };
  return new Promise((resolve, reject) => http.request(url, options, resolve).on('error', reject).end(body));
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
    const answer = await (isJson ? jsonOf(response) : response.forEach(() => undefined));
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
    /** Fetches, all at once, those that it doesn't have yet. */
    files: (paths) =>
      Promise.all(
        paths
          .filter((path) => !fetched.has(path) && fetched.add(path))
          .map((path) => send('file', 'GET', path)),
      ),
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
