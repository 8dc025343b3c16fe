import { randomUUID } from 'node:crypto';
import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import { checkTime } from '@porunai/kit/changes/cache-invalidation';
import type { Context, Next } from 'koa';
import { LRUCache } from 'lru-cache';
import { cachedReply } from './cache';
import type { Encoding, Reply } from './http/reply';
import { countCacheHit, REQUEST_ID } from './http/request-log';

// Koa costs several times what sending a cached answer does. So once Koa has answered a request from the cache, the
// same request gets the same status and headers from Node's own server, while the cache holds that very answer.
// No rule about headers is repeated here: they are the ones that Koa sent.

interface Shortcut {
  found: NonNullable<Reply['found']>;
  status: number;
  /** Names and values in turn. The last value is the request's id. */
  headers: string[];
  encoding: Encoding | undefined;
}

const MAX_BYTES = 4 * 1024 * 1024;

const shortcuts = new LRUCache<string, Shortcut>({
  maxSize: MAX_BYTES,
  sizeCalculation: ({ found, headers }, request) => [request, found.key, ...headers].join().length + 600,
});

/** All that a cached answer depends on. A rule that reads another header of such a request must add it here. */
function signatureOf({ url, headers }: IncomingMessage): string {
  const plain = `${url}\n${headers.accept?.includes('text/html')}\n${headers['accept-encoding']}`;
  const [match, since] = [headers['if-none-match'], headers['if-modified-since']];
  return match || since ? `${plain}\n${match}\n${since}\n${headers['cache-control']}` : plain;
}

/** A middleware outside the dispatcher, where an answer's headers are complete. */
export async function noteShortcut(ctx: Context, next: Next): Promise<void> {
  await next();
  const found: Reply['found'] = ctx.state.cacheHit;
  if (!found || ctx.method !== 'GET') return;
  const response = ctx.res as ServerResponse & { getRawHeaderNames(): string[] };
  const names = response.getRawHeaderNames().filter((name) => name !== REQUEST_ID);
  shortcuts.set(signatureOf(ctx.req), {
    found,
    status: ctx.status,
    headers: [...names.flatMap((name) => [name, String(response.getHeader(name))]), REQUEST_ID, ''],
    encoding: response.getHeader('Content-Encoding') as Encoding | undefined,
  });
}

function isTimeChecked(): boolean {
  try {
    checkTime();
    return true;
  } catch {
    // The dispatcher checks again, and reports the failure.
    return false;
  }
}

function takeShortcut(request: IncomingMessage, response: ServerResponse): boolean {
  const shortcut = request.method === 'GET' && shortcuts.get(signatureOf(request));
  if (!shortcut || !isTimeChecked()) return false;
  const { found, status, headers, encoding } = shortcut;
  const reply = cachedReply(found.key);
  if (reply?.found !== found) return false;
  const body = encoding ? reply.compressed[encoding] : reply.plain;
  if (!Buffer.isBuffer(body)) return false;
  headers[headers.length - 1] = randomUUID();
  // Node leaves the body out of a 304.
  response.writeHead(status, headers).end(body);
  countCacheHit();
  return true;
}

/** Puts the shortcuts before whatever answers the server's requests now. */
export function takeShortcutsOn(server: Server): void {
  const longWay = server.listeners('request') as RequestListener[];
  server.removeAllListeners('request').on('request', (request, response) => {
    if (!takeShortcut(request, response)) for (const answer of longWay) answer(request, response);
  });
}
