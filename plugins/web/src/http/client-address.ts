import type { IncomingMessage } from 'node:http';
import { environment } from '@porunai/kit/config/environment';
import ip from 'ipaddr.js';
import proxyAddress from 'proxy-addr';

/** Who a request is from, for the rates. X-Forwarded-For counts only as far as the configured proxies wrote it. */
export function clientAddress(request: IncomingMessage): string {
  const claimed = proxyAddress(request, environment().isProxy) ?? '';
  // Some proxies add the client's port.
  const bare = /^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/.exec(claimed)?.slice(1).join('') ?? claimed;
  return ip.isValid(bare) ? ip.process(bare).toString() : (request.socket.remoteAddress ?? '');
}

export function isProxyUnknown({ headers, socket }: IncomingMessage): boolean {
  return 'x-forwarded-for' in headers && !environment().isProxy(socket.remoteAddress ?? '', 0);
}
