import type { IncomingMessage } from 'node:http';
import { environment } from '@porunai/kit/config/environment';
import ip from 'ipaddr.js';
import proxyAddress from 'proxy-addr';

/**
 * Who a request is from, for the rates. X-Forwarded-For counts only as far as the configured proxies wrote it.
 * One IPv6 subscriber has a whole /64 to choose from, so that counts as one address.
 */
export function clientAddress(request: IncomingMessage): string {
  const claimed = proxyAddress(request, environment().isProxy) ?? '';
  // Some proxies add the client's port.
  const bare = /^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/.exec(claimed)?.slice(1).join('') ?? claimed;
  if (!ip.isValid(bare)) return request.socket.remoteAddress ?? '';
  const address = ip.process(bare);
  if (address.kind() === 'ipv4') return address.toString();
  return `${address.toNormalizedString().split(':').slice(0, 4).join(':')}::/64`;
}

export function isProxyUnknown({ headers, socket }: IncomingMessage): boolean {
  return 'x-forwarded-for' in headers && !environment().isProxy(socket.remoteAddress ?? '', 0);
}
