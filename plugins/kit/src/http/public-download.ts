import dns from 'node:dns';
import type { IncomingMessage } from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { ApiError } from './errors';
import { isPublicAddress } from './public-address';

// For an address that came from outside the shop, and so may point at the shop's own network.

const MAX_REDIRECTS = 5;

export interface FetchRules {
  accept: string;
  megabytes: number;
  seconds: number;
  errorFor(kind: 'notHttps' | 'notPublic' | 'notFetched', address: string, cause?: string): ApiError;
  mayConnect?(ipAddress: string): boolean;
  /** Certificates to trust in place of the system's. */
  ca?: string;
}

/** Refuses what can be told from the address alone. Node looks no name up for a host that is an IP address. */
export function checkedUrl(
  address: string,
  { mayConnect = isPublicAddress, errorFor }: FetchRules,
  base?: URL,
): URL {
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : undefined;
  if (url?.protocol !== 'https:') throw errorFor('notHttps', address);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (net.isIP(host) && !mayConnect(host)) throw errorFor('notPublic', address);
  return url;
}

/** The socket connects to the very addresses that were judged, so a name can't answer one way to the check and another to it. */
function checkedLookup(url: URL, { mayConnect = isPublicAddress, errorFor }: FetchRules): net.LookupFunction {
  return (host, options, done) =>
    dns.lookup(host, { ...options, all: true }, (error, found) => {
      const first = found?.[0];
      if (error || !first) done(error ?? new Error('no address'), '');
      else if (!found.every(({ address }) => mayConnect(address))) done(errorFor('notPublic', url.href), '');
      else if (options.all) done(null, found);
      else done(null, first.address, first.family);
    });
}

function get(url: URL, signal: AbortSignal, rules: FetchRules): Promise<IncomingMessage> {
  const headers = { Accept: rules.accept, 'User-Agent': 'Porunai' };
  return new Promise((resolve, reject) => {
    // No shared agent, whose open sockets were not judged.
    https
      .get(url, { agent: false, lookup: checkedLookup(url, rules), ca: rules.ca, headers, signal }, resolve)
      .on('error', reject);
  });
}

export async function bodyOf(response: AsyncIterable<Uint8Array>, megabytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > megabytes * 1024 * 1024) throw new Error(`it is larger than ${megabytes} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function follow(address: string, signal: AbortSignal, rules: FetchRules): Promise<Buffer> {
  let url = checkedUrl(address, rules);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await get(url, signal, rules);
    const { statusCode = 0, headers } = response;
    if (statusCode === 200) return bodyOf(response, rules.megabytes);
    response.destroy();
    if (statusCode < 300 || statusCode >= 400 || !headers.location)
      throw new Error(`the site answered ${statusCode}`);
    url = checkedUrl(headers.location, rules, url);
  }
  throw new Error('it redirects too often');
}

/** The bytes at a public https address. Every failure is an ApiError that says why. */
export async function downloadPublic(address: string, rules: FetchRules): Promise<Buffer> {
  const signal = AbortSignal.timeout(rules.seconds * 1000);
  try {
    return await follow(address, signal, rules);
  } catch (error) {
    if (error instanceof ApiError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code ? `the site could not be reached (${code})` : message;
    throw rules.errorFor(
      'notFetched',
      address,
      signal.aborted ? `it took more than ${rules.seconds} seconds` : cause,
    );
  }
}
